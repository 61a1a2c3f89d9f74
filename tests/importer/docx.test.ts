import { expect, test } from 'vitest';
import { docx, para, read, run } from './documents.ts';
import { outline } from './outline.ts';

const style = (id, xml) =>
  `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${id}"/>${xml}</w:style>`;

test('own styles and bold paragraphs are headings, and the contents are left out', async () => {
  const styles =
    style('Title', '') + style('toc 1', '') + style('Kapitel', '<w:pPr><w:outlineLvl w:val="0"/></w:pPr>');
  const body = [
    para(run('Barges'), 'Title'),
    para(run('Locks 2'), 'toc 1'),
    para(run('Locks'), 'Kapitel'),
    para(run('Gates', '<w:b/>')),
    para(run('May I ', '<w:b/>') + run('wait?', '<w:b/><w:u w:val="single"/>') + run(' Yes, once.')),
  ];
  const { rulings, title, leftOut, drafts } = await read('faq', docx(body.join(''), { styles }));
  expect([title, ...rulings, ...leftOut]).toEqual([
    'Barges',
    'Locks | Gates | May I wait? | Yes, once.',
    'Locks 2',
  ]);
  expect(drafts[0].line).toBe(5);
});

test('a footnote stays with its ruling, and a tracked deletion is reported', async () => {
  const change = `<w:del><w:r><w:delText>three</w:delText></w:r></w:del><w:ins>${run('two')}</w:ins>`;
  const answer = `${run('A: It is ')}${change}${run(' coins.')}<w:r><w:footnoteReference w:id="1"/></w:r>`;
  const file = docx(para(run('Q: What is the toll?')) + para(answer) + para(run('Q: May I row? A: No.')), {
    footnotes: `<w:footnote w:id="1">${para(run('One in winter.'))}</w:footnote>`,
    footer1: para(run('Canal club')),
  });
  const { rulings, leftOut } = await read('faq.docx', file);
  expect(rulings).toEqual(['What is the toll? | It is two coins. (One in winter.)', 'May I row? | No.']);
  expect(leftOut).toEqual(['three', 'Canal club']);
});

test('a list and a table stay in their answer', async () => {
  const row = (...cells) => `<w:tr>${cells.map((cell) => `<w:tc>${para(run(cell))}</w:tc>`).join('')}</w:tr>`;
  const body = `${para(run('Q: What is the toll?'))}${para(run('A: It depends on:'))}${para(run('cargo'), 'List Bullet')}<w:tbl>${row('Cargo', 'Toll')}${row('Coal', '2')}</w:tbl>`;
  const { drafts } = await read('faq.docx', docx(body, { styles: style('List Bullet', '') }));
  expect(drafts.map(({ blocks }) => blocks.map(({ type }) => type))).toEqual([
    ['paragraph', 'list', 'table'],
  ]);
});

const set = (properties, runs) => `<w:p><w:pPr>${properties}</w:pPr>${runs}</w:p>`;
const item = (id, level, text, more = '') =>
  set(`${more}<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${id}"/></w:numPr>`, run(text));
const level = (at, format, text, start = 1) =>
  `<w:lvl w:ilvl="${at}"><w:start w:val="${start}"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
const definition = (id, levels) => `<w:abstractNum w:abstractNumId="${id}">${levels}</w:abstractNum>`;
const list = (id, of, more = '') => `<w:num w:numId="${id}"><w:abstractNumId w:val="${of}"/>${more}</w:num>`;

test('list numbers are those that Word shows', async () => {
  const numbering = [
    definition(1, level(0, 'decimal', '%1.', 7) + level(1, 'lowerLetter', '%2)') + level(2, 'bullet', 'o')),
    definition(2, level(0, 'upperRoman', '%1', 4) + level(1, 'decimal', '%1.%2')),
    list(1, 1),
    list(2, 2),
    list(3, 1, '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>'),
  ].join('');
  const body = [
    item(2, 0, 'Locks', '<w:outlineLvl w:val="0"/>'),
    item(2, 1, 'Gates'),
    item(1, 0, 'Row'),
    item(1, 1, 'fast'),
    item(1, 1, 'slow'),
    para(run('Then:')),
    item(1, 0, 'Sail'),
    item(1, 2, 'far'),
    item(3, 0, 'Moor'),
    item(3, 0, 'Pay'),
  ];
  expect((await outline('faq.docx', docx(body.join(''), { numbering }))).blocks).toEqual([
    '## IV Locks',
    'IV.1 Gates',
    '{7. Row a) fast b) slow}',
    'Then:',
    '{8. Sail {- far}}',
    '{1. Moor 2. Pay}',
  ]);
});

const math = (text) => `<m:r><m:t>${text}</m:t></m:r>`;
const field = (stage) => `<w:r><w:fldChar w:fldCharType="${stage}"/></w:r>`;
const box = `<w:drawing><w:txbxContent>${para(run('Aside'))}</w:txbxContent></w:drawing>`;

test.each([
  [
    'an equation',
    `<m:oMath>${math(1)}<m:f><m:fPr/><m:num>${math(3)}</m:num><m:den>${math(4)}</m:den></m:f>${math('+')}<m:sSup><m:e>${math('x')}</m:e><m:sup>${math(2)}</m:sup></m:sSup></m:oMath>`,
    ['1 3/4+x²'],
  ],
  [
    'brackets and a root',
    `<m:oMath><m:d><m:dPr><m:begChr m:val="⌊"/><m:endChr m:val="⌋"/></m:dPr><m:e><m:rad><m:deg/><m:e>${math('x+1')}</m:e></m:rad></m:e></m:d>${math(' a turn')}</m:oMath>`,
    ['⌊√(x+1)⌋ a turn'],
  ],
  [
    'fields',
    `<w:fldSimple w:instr="REF a">${run('Rule 3 ')}</w:fldSimple>${field('begin')}<w:r><w:instrText>HYPERLINK "https://example.org"</w:instrText></w:r>${field('separate')}${run('here')}${field('end')}${run('.')}`,
    ['Rule 3 <here → https://example.org>.'],
  ],
  ['a superscript', run('6') + run('3', '<w:vertAlign w:val="superscript"/>'), ['6³']],
  [
    'strikes',
    run('Two', '<w:dstrike/>') + run(' or ') + run('six', '<w:rStyle w:val="Gone"/>'),
    ['~~Two~~ or ~~six~~'],
  ],
  ['a symbol', `${run('Go ')}<w:r><w:sym w:font="Symbol" w:char="F0AE"/></w:r>`, ['Go →']],
  [
    'a text box',
    `${run('Row.')}<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`,
    ['Row.', 'Aside'],
  ],
])('%s reads as Word shows it', async (_, runs, blocks) => {
  const styles = '<w:style w:type="character" w:styleId="Gone"><w:rPr><w:strike/></w:rPr></w:style>';
  expect(await outline('faq.docx', docx(para(runs), { styles }))).toMatchObject({ blocks, leftOut: [] });
});

test('looks come from styles and direct formatting, and hidden text is reported', async () => {
  const styles =
    style('Base', '<w:pPr><w:jc w:val="center"/></w:pPr><w:rPr><w:b/><w:sz w:val="32"/></w:rPr>') +
    style('Card', '<w:basedOn w:val="Base"/>');
  const body =
    para(run('Heron') + run(' 2', '<w:b w:val="0"/>') + run('draft', '<w:vanish/>'), 'Card') +
    set(
      '<w:ind w:left="480"/>',
      `${run('P. 4')}<w:r><w:tab/></w:r>${run('It flies.', '<w:color w:val="FF0000"/>')}`,
    );
  expect(await outline('faq.docx', docx(body, { styles }))).toMatchObject({
    blocks: ['**Heron** 2', 'P. 4 It flies.'],
    looks: [
      { size: 16, centred: true, style: 'Card' },
      { size: 12, indent: 2, tab: 4, colour: '#ff0000' },
    ],
    leftOut: ['draft'],
  });
});

test('a merged cell is repeated in each of its rows', async () => {
  const cell = (text, merge = '') => `<w:tc><w:tcPr>${merge}</w:tcPr>${para(run(text))}</w:tc>`;
  const rows = [cell('Coal', '<w:vMerge w:val="restart"/>') + cell('2'), cell('', '<w:vMerge/>') + cell('3')];
  const table = `<w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join('')}</w:tbl>`;
  expect((await outline('faq.docx', docx(table))).blocks).toEqual(['Coal | 2 // Coal | 3']);
});
