import { expect, test } from 'vitest';
import { readText } from '../../src/core/import/read/text.ts';
import { outline } from './layout.ts';

const read = (...lines: string[]): string[] => outline(readText(lines.join('\n')).tree);

test('only an underlined line is a heading', () => {
  expect(
    read('Canal club', '==========', '', 'Tolls', '-----', '2.4 Mules', 'Q: Why?', '', '* * *', '', 'ENDS'),
  ).toEqual(['# Canal club', '### Tolls', '2.4 Mules', 'Q: Why?', '---', 'ENDS']);
});

test('hard wraps are undone at each width that the file has', () => {
  const wide = [
    'The keeper of a lock may refuse any barge whose owner has not yet paid for the',
    'last passage, and may hold its cargo until the debt has been settled with the',
    'Canal Company.',
  ];
  const narrow = [
    'A mule that has been fed may tow for',
    '3 Leagues before it has to rest at an',
    'inn or a stable.',
  ];
  expect(read(...wide, '', '7.2 Mules', ...narrow, '7.3 Oxen')).toEqual([
    wide.join(' '),
    '7.2 Mules',
    narrow.join(' '),
    '7.3 Oxen',
  ]);
});

test('a paragraph goes on over a form feed, whose headers and numbers are reported', () => {
  const { tree, leftOut } = readText(
    [
      'Canal notes',
      '',
      'A barge waits until the',
      '',
      '- 1 -',
      '\fCanal notes',
      '',
      'gate is open.',
      '',
      '- 2 -',
      '\f',
    ].join('\n'),
  );
  expect(outline(tree)).toEqual(['A barge waits until the gate is open.']);
  expect(leftOut.map(({ line, text }) => `${line} ${text}`).sort()).toEqual([
    '1 Canal notes',
    '10 - 2 -',
    '5 - 1 -',
    '6 Canal notes',
  ]);
});

test('lists, tab tables and quoted lines keep their shape', () => {
  expect(
    read('3) Pay', '   - in grain', '4) Go', '', 'Roll\tToll', '6\tNone', '', '> May I row?', 'No.'),
  ).toEqual(['<3> Pay', '  <*> in grain', '<4> Go', 'Roll | Toll', '6 | None', '> May I row?', 'No.']);
});

test('under a hanging indent, each line at the margin starts an item', () => {
  expect(
    read(
      'Mules tow one barge at a time, and rest at',
      '    every third bridge on the Grand Union',
      'Oxen tow two.',
    ),
  ).toEqual([
    'Mules tow one barge at a time, and rest at every third bridge on the Grand Union',
    'Oxen tow two.',
  ]);
});

test('lines that hang under a row go on with its last cell, and a rule does not end the table', () => {
  const { tree } = readText(
    ['p. 4\tMules\tThey tow one barge, and rest at', '\t\tevery bridge.', '---', 'p. 9\tOxen\tTwo.'].join(
      '\n',
    ),
  );
  expect(outline(tree)).toEqual([
    'p. 4 | Mules | They tow one barge, and rest at every bridge.',
    'p. 9 | Oxen | Two.',
  ]);
  expect(tree.children).toMatchObject([
    { children: [1, 4].map((line) => ({ position: { start: { line } } })) },
  ]);
});

test('a line that opens with a comparison is not a quotation', () => {
  expect(read('> 4 sinks the barge.')).toEqual(['> 4 sinks the barge.']);
  expect(readText('> 4 sinks the barge.').tree.children[0]?.type).toBe('paragraph');
});

test('paragraphs have their looks', () => {
  const { tree } = readText(
    [`${' '.repeat(36)}TOLLS`, '', 'Mules\tOne sack.', '    Two in winter.'].join('\n'),
  );
  expect(tree.children.map(({ data }) => data?.look)).toEqual([
    { centred: true },
    { indent: 0, tab: 5 },
    { indent: 2, tight: true },
  ]);
});

test('headings and addresses that were glued to their text are parted from it', () => {
  expect(
    read(
      'Frozen LocksThe keeper breaks the ice at dawn.',
      'Club pagehttps://canal.example/rules.pdfMules:They rest at every third bridge.',
      'Old MacAdam keeps the lock by the mill.',
    ),
  ).toEqual([
    'Frozen Locks',
    'The keeper breaks the ice at dawn.',
    'Club page',
    'https://canal.example/rules.pdf',
    'Mules:',
    'They rest at every third bridge.',
    'Old MacAdam keeps the lock by the mill.',
  ]);
});
