import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readRecords } from '../../src/core/import/read/records/index.ts';
import { currentText, textOf } from '../../src/core/import/tree.ts';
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
  ['unknown names', csv([['Kortti', 'Mitä kysyttiin', 'Päätös'], ...ROWS], ';')],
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

/** A cell is its text, or a list with the rest of its XML. */
function sheetData(rows, hiddenRow = 0) {
  const cell = (value, address) =>
    `<c r="${address}" ${Array.isArray(value) ? value[0] : `t="inlineStr"><is><t>${value}</t></is>`}</c>`;
  const xml = rows.map(
    (cells, at) =>
      `<row r="${at + 1}" hidden="${at + 1 === hiddenRow}">${cells.map((value, column) => cell(value, `${'ABCD'[column]}${at + 1}`)).join('')}</row>`,
  );
  return `<sheetData>${xml.join('')}</sheetData>`;
}

/** A sheet is its rows, or its XML. One called "Drafts" is hidden. */
function workbook(sheets, others = {}) {
  const names = Object.keys(sheets);
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const files = {
    ...others,
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${names.map((name, at) => `<sheet name="${name}" state="${name === 'Drafts' ? 'hidden' : 'visible'}" sheetId="${at + 1}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Type="${type}/worksheet" Target="worksheets/sheet${at}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet>${Array.isArray(sheets[name]) ? sheetData(sheets[name]) : sheets[name]}</worksheet>`,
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

test.each([
  ['h:mm', 0.09375, '2:15'],
  ['0%', 0.4, '40%'],
  ['# ?/?', 2 / 3, '2/3'],
  ['+0;-0', 3, '+3'],
  ['General', 0.1 + 0.2, '0.3'],
  ['m/d/yy', 45385, '2024-04-03'],
])('a number with the format %s reads as it is shown', async (code, value, text) => {
  const styles = `<styleSheet><numFmts><numFmt numFmtId="170" formatCode="${code}"/></numFmts><cellXfs><xf/><xf numFmtId="170"/></cellXfs></styleSheet>`;
  const rows = [
    ['Q', 'A'],
    ['What is it?', [`s="1"><v>${value}</v>`]],
  ];
  const { drafts } = await records('xlsx', workbook({ Sheet1: rows }, { 'xl/styles.xml': styles }));
  expect(textOf(drafts[0].blocks)).toBe(text);
});

test('hidden sheets, rows and columns are left out and reported', async () => {
  const rows = [[...CLEAN[0], 'Notes'], ...ROWS.map((row) => [...row, 'Ask the designer first.'])];
  const sheet = `<cols><col min="4" max="4" hidden="1"/></cols>${sheetData(rows, 2)}`;
  const reading = await records('xlsx', workbook({ Sheet1: sheet, Drafts: CLEAN }));
  expect(reading.rows).toEqual([ROWS[1]]);
  expect(reading.leftOut.map(({ reason }) => reason)).toEqual([
    'a hidden row',
    'a hidden column',
    'a hidden sheet',
  ]);
});

test('a merged cell fills its rows', async () => {
  const sheet = `${sheetData([CLEAN[0], ROWS[0], ROWS[1].with(0, '')])}<mergeCells><mergeCell ref="A2:A3"/></mergeCells>`;
  expect((await records('xlsx', workbook({ Sheet1: sheet }))).rows).toEqual([
    ROWS[0],
    ROWS[1].with(0, 'Café'),
  ]);
});

test('struck-through cells and words are read as struck', async () => {
  const others = {
    'xl/styles.xml':
      '<styleSheet><fonts><font/><font><strike/></font></fonts><cellXfs><xf/><xf fontId="1"/></cellXfs></styleSheet>',
    'xl/sharedStrings.xml':
      '<sst><si><t>Tolls are free.</t></si><si><r><t>Pay </t></r><r><rPr><strike/></rPr><t>two </t></r><r><t>three coins.</t></r></si></sst>',
  };
  const rows = [['Ruling'], [['t="s" s="1"><v>0</v>']], [['t="s"><v>1</v>']]];
  const { drafts } = await readRecords('xlsx', {
    name: 'faq.xlsx',
    bytes: workbook({ Sheet1: rows }, others),
  });
  expect(drafts.map(({ blocks }) => [textOf(blocks), currentText(blocks[0])])).toEqual([
    ['Tolls are free.', ''],
    ['Pay two three coins.', 'Pay three coins.'],
  ]);
});

test.each([
  '2. One for each oar.',
  '- 2 to every roll.',
  '> 5 on either die.',
  '+ 1 for a **full** sail.',
  '# of oars.',
])('the cell "%s" reads as it was typed', async (text) => {
  expect((await records('csv', `Q,A\nHow many?,${text}`)).rows).toEqual([
    ['', 'How many?', text.replaceAll('**', '')],
  ]);
});

test('a form gives its questions and answers, and nothing of who asked', async () => {
  const reading = await records(
    'csv',
    csv([
      ['Timestamp', 'Email address', 'Name', 'What would you like to ask?', 'Judge', 'Official answer'],
      ['8/31/2024 9:00:00', 'bo@example.com', 'Bo', 'Can I row?', 'Ada <ada@example.com>', 'No.'],
      ['8/31/2024 9:05:00', 'cy@example.com', 'Cy', 'Can I sail?', '', ''],
    ]),
  );
  expect(reading.rows).toEqual([['', 'Can I row?', 'No.']]);
  expect(reading.drafts[0]).toMatchObject({ author: 'Ada', date: '2024-08-31' });
  expect(reading.leftOut[0]).toMatchObject({ reason: 'a field of e-mail addresses', text: 'Email address' });
  expect(JSON.stringify(reading)).not.toContain('@');
});

test.each([
  ['an unknown name for the card', [['Boat', 'Question', 'Answer'], ...ROWS], ROWS],
  [
    'several questions in a row',
    [
      ['Card', 'Question 1', 'Answer 1', 'Question 2', 'Answer 2'],
      [...ROWS[0], ...ROWS[1].slice(1)],
    ],
    [ROWS[0], ROWS[1].with(0, 'Café')],
  ],
  [
    'a case and its outcome',
    [
      ['What happened', 'What we did'],
      ['Two barges reach the lock together.', 'The lighter one goes through first.'],
    ],
    [['', 'Two barges reach the lock together.', 'The lighter one goes through first.']],
  ],
  [
    'numbered rules',
    [
      ['Rule', 'Clarification'],
      ['4.2', 'Tolls are paid first.'],
    ],
    [['4.2', '', 'Tolls are paid first.']],
  ],
])('a sheet with %s is read', async (_, rows, rulings) => {
  expect((await records('csv', csv(rows))).rows).toEqual(rulings);
});

test('two questions in one cell keep the answer that they share', async () => {
  const { rows } = await records(
    'csv',
    'Card,Ruling\nTug,"Q: Can it row?\nQ: Can it sail?\nA: No, neither."',
  );
  expect(rows).toEqual([['Tug', 'Can it row? Can it sail?', 'No, neither.']]);
});
