import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { imported } from './helpers.ts';
import { records, refusal } from './records-helpers.ts';

const ROWS = [
  ['Café', 'May I moor here?', 'Yes, for one turn.'],
  ['Tug', 'May it tow two?', 'No, only one.'],
];
const csv = (rows, separator = ',') =>
  rows
    .map((row) => row.map((cell) => (cell.includes(separator) ? `"${cell}"` : cell)).join(separator))
    .join('\n');
const CLEAN = [['Card', 'Question', 'Answer'], ...ROWS];

test.each([
  ['commas', csv(CLEAN)],
  ['semicolons, a BOM and CRLF', `\uFEFF${csv(CLEAN, ';').replaceAll('\n', '\r\n')}`],
  ['tabs in UTF-16', iconv.encode(csv(CLEAN, '\t'), 'utf16')],
  ['Windows-1252', iconv.encode(csv(CLEAN), 'windows-1252')],
  ['a sep= line', `sep=^\n${csv(CLEAN, '^')}`],
  [
    'a title, empty rows and a repeated header',
    csv([['Club rulings', '', ''], [], CLEAN[0], ROWS[0], ['', '', ''], CLEAN[0], ROWS[1]]),
  ],
  ['French capitals', csv([['CARTE', 'QUESTION', 'RÉPONSE'], ...ROWS])],
  ['unknown names', csv([['Kártya', 'Kérdés', 'Válasz'], ...ROWS], ';')],
  ['no header', csv(ROWS)],
])('a sheet with %s gives the same rulings', async (_, data) => {
  expect((await records('csv', data)).rows).toEqual(ROWS);
});

test('a row on its own heads the rows below', async () => {
  const { rows } = await records('csv', 'Q,A\nLocks,\nIs there a toll?,Yes.\n');
  expect(rows).toEqual([['Locks', 'Is there a toll?', 'Yes.']]);
});

test('the column settles the order of day and month, or the date stays text', async () => {
  const dated = (...dates) =>
    records('csv', csv([['Ruling', 'Date'], ...dates.map((date) => ['Tolls are paid first.', date])]));
  expect((await dated('03/04/2024', '25/04/2024', '45535')).drafts.map(({ date }) => date)).toEqual([
    '2024-04-03',
    '2024-04-25',
    '2024-08-31',
  ]);
  const { drafts, rows } = await dated('03/04/2024');
  expect(drafts[0].date).toBeUndefined();
  expect(drafts[0].doubts[0]).toMatch(/day or the month first/);
  expect(rows[0][2]).toContain('Date: 03/04/2024');
});

test('a broken row is refused with its line', async () => {
  expect(await refusal('csv', 'Q,A\nOne?,"Two\nlines."\nTwo?,"Never closed\nThree?,No.')).toMatch(
    /faq.csv:4: a quotation mark/,
  );
  expect(await refusal('csv', 'Q,A\nOne?,Yes.\nTwo?,Yes, but slowly.')).toMatch(
    /faq.csv:3: this row has 3 cells/,
  );
});

test('tags, phase, author and date reach the entry', async () => {
  const { rulings } = await imported(
    'faq.csv',
    'Card,Ruling,Tags,Phase,Judge,Date\n"Ada, Lock Keeper",Tolls are paid first.,Tolls; Coins,Sailing,Head judge,31.08.2024',
  );
  expect(rulings[0].phases).toEqual(['sailing']);
  expect(JSON.stringify(rulings[0])).toMatch(/Head judge/);
  expect(JSON.stringify(rulings[0])).toMatch(/2024-08-31/);
  expect(JSON.stringify(rulings[0].keywords).toLowerCase()).toMatch(/ada.+lock.keeper.*tolls.*coins/);
});

function workbook(sheets, others = {}) {
  const names = Object.keys(sheets);
  const cell = (text, row, column) =>
    `<c r="${'ABC'[column]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const sheet = (rows) =>
    rows
      .map(
        (cells, at) =>
          `<row r="${at + 1}">${cells.map((text, column) => cell(text, at + 1, column)).join('')}</row>`,
      )
      .join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const files = {
    ...others,
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Type="${type}/worksheet" Target="worksheets/sheet${at}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${sheet(sheets[name])}</sheetData></worksheet>`,
      ]),
    ),
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]))),
  );
}

test('every sheet of a workbook is read, each by its own header', async () => {
  const bytes = workbook({
    Sheet1: [['Club FAQ'], [], CLEAN[0], ROWS[0]],
    Boats: [['Karte', 'Frage', 'Antwort'], ROWS[1]],
    Empty: [],
  });
  const { rows, drafts } = await records('xlsx', bytes);
  expect(rows).toEqual([ROWS[0], ['Boats > Tug', ...ROWS[1].slice(1)]]);
  expect(drafts.map(({ line }) => line)).toEqual([4, 2]);
  expect(await refusal('xlsx', bytes.subarray(0, 200))).toMatch(/damaged/);
});

test('a workbook with struck-through text gets a warning', async () => {
  const styles = '<styleSheet><fonts><font><strike/></font></fonts></styleSheet>';
  const { report } = await imported('faq.xlsx', workbook({ Sheet1: CLEAN }, { 'xl/styles.xml': styles }));
  expect(report.notices.join()).toContain('struck through');
});

test('two questions in one cell keep the answer that they share', async () => {
  const { rows } = await records(
    'csv',
    'Card,Ruling\nTug,"Q: Can it row?\nQ: Can it sail?\nA: No, neither."',
  );
  expect(rows).toEqual([['Tug', 'Can it row? Can it sail?', 'No, neither.']]);
});
