import { describe, expect, it } from 'vitest';
import { readMarkdown } from '../../src/core/import/read/markdown.ts';
import { readText } from '../../src/core/import/read/text.ts';
import { structure } from '../../src/core/import/structure/index.ts';
import { tag } from '../../src/core/import/entries/index.ts';
import { toMdx } from '../../src/core/import/merge/mdx.ts';

function entries(text, read = readMarkdown) {
  return tag(structure(read(text)), { phases: [], keywords: [] }).map((entry) => ({
    ...entry,
    body: toMdx(entry.body).body,
  }));
}

describe('languages', () => {
  it.each([
    ['Pytanie', 'Czy barka może zawrócić?', 'Odpowiedź', 'Tak, raz na turę.', 'yes'],
    ['P', 'Czy barka może zawrócić?', 'O', 'Nie, nigdy.', 'no'],
    ['O', 'Může člun couvat?', 'O', 'Ano, jednou za tah.', 'yes'],
    ['F', 'Får pråmen vända?', 'S', 'Nej, aldrig.', 'no'],
    ['Spørgsmål', 'Må prammen vende?', 'Svar', 'Ja, en gang.', 'yes'],
    ['K', 'Saako proomu kääntyä?', 'V', 'Kyllä, kerran.', 'yes'],
    ['V', 'Mag de aak keren?', 'A', 'Nee, nooit.', 'no'],
    ['В', 'Может ли баржа развернуться?', 'О', 'Нет, никогда.', 'no'],
    ['Ερώτηση', 'Μπορεί η μαούνα να γυρίσει;', 'Απάντηση', 'Ναι, μία φορά.', 'yes'],
  ])('reads "%s: %s" on one line or two', (q, title, a, verdict, answer) => {
    for (const gap of ['\n', ' ']) {
      expect(entries(`${q}: ${title}${gap}${a}: ${verdict}\n`, readText)).toMatchObject([
        { title, verdict, answer },
      ]);
    }
  });

  it('knows a Polish glossary and a Russian contents list', () => {
    const text =
      '## Содержание\n\n- Śluzy\n\n## Śluzy\n\nKosztują monetę.\n\n## Słowniczek\n\nBarka: płaska łódź.';
    const { definitions, leftOut, drafts } = structure(readMarkdown(text));
    expect([definitions[0].term, leftOut.length, drafts.length]).toEqual(['Barka', 1, 1]);
  });
});

it('makes one entry of a ruling on many cards, with every card as a keyword', () => {
  const cards = ['Heron', 'Otter', 'Pike', 'Vole', 'Swan', 'Newt', 'Coot', 'Mink'];
  const text = cards.map((card) => `## ${card}\n\nRulings:\n\n- It cannot enter a closed lock.\n`).join('\n');
  expect(entries(text)).toMatchObject([
    { title: 'Heron and 7 others: It cannot enter a closed lock', keywords: cards },
  ]);
});

it('ends a body with its labels, and does not repeat a verdict above them', () => {
  const text = '## Heron\n\nJudge rulings:\n\n- It may fish twice.\n- It ignores *fog*.\n';
  expect(entries(text).map(({ verdict, body }) => [verdict, body])).toEqual([
    ['It may fish twice.', 'Listed under: Judge rulings\n'],
    ['It ignores fog.', 'It ignores *fog*.\n\nListed under: Judge rulings\n'],
  ]);
});

it('gives a card whose name is a number only to its own rulings', () => {
  const text = '## 7\n\nRulings:\n\n- It beats a king.\n\n## Heron\n\nRulings:\n\n- It flies 7 spaces.\n';
  expect(entries(text).map(({ keywords }) => keywords)).toEqual([['7'], ['Heron']]);
});

it('keeps in the verdict a date from which a ruling holds', () => {
  expect(entries('Q: Who pays?\nA: The owner. Effective 2021-05-03', readText)[0].verdict).toContain(
    'Effective',
  );
});

describe('spoilers', () => {
  it('hides a ruling behind its summary, and takes no keyword from it', () => {
    const [, hidden, after] = entries(
      '## Heron\n\n**Can it fly?** Yes, twice.\n\n## Boxes\n\n<details>\n<summary>Box 3 spoilers</summary>\n\n**Is the Heron a traitor?** Yes, always.\n\n</details>\n\n**Who opens a box?** The winner.',
    );
    expect(hidden).toMatchObject({ spoiler: 'Box 3', keywords: ['Box 3', 'Boxes'], review: [] });
    expect(after).toMatchObject({ spoiler: undefined, keywords: ['Boxes'] });
  });

  it('labels a hidden answer with the words that show', () => {
    const [entry] = entries('**Voyage 9** - <span class="spoiler">The mill burns down.</span>');
    expect(entry).toMatchObject({ spoiler: 'Voyage 9', verdict: 'The mill burns down.' });
  });

  it.each([
    '**Can I sell ice?** Yes, in winter. <span class="spoiler">The mill buys it.</span>',
    '**Can I sell ice?** Yes, in winter.\n\n<details><summary>Spoiler</summary>\n\nThe mill buys it.\n\n</details>',
  ])('keeps a hidden part out of the verdict: %s', (text) => {
    const [entry, ...more] = entries(text);
    expect([entry.spoiler, entry.verdict, more]).toEqual([undefined, 'Yes, in winter.', []]);
    expect(entry.body).toMatch(/<Spoiler>\s+The mill buys it.\s+<\/Spoiler>/);
  });

  it('sees no secret in a mere fold-out', () => {
    const [entry] = entries('<details><summary>Locks</summary>\n\n**Who pays?** The owner.\n\n</details>');
    expect(entry).toMatchObject({ spoiler: undefined, body: 'The owner.\n', keywords: ['Locks'] });
  });
});

it.each([
  '## Toll\n\nOld text: Pay two coins at every lock you pass.\n\nNew text: Pay one coin.',
  '## Toll\n\nWas: Pay two coins at every lock you pass. Now: Pay one coin.',
  '## Toll\n\nChange "Pay two coins at every lock you pass." to "Pay one coin."',
  '## Toll\n\n~~Pay two coins at every lock you pass.~~\n\nPay one coin.',
  '| Card | Old | New |\n|-|-|-|\n| Toll | Pay two coins. | Pay one coin. |',
])('marks the old wording, and rules by the new: %s', (text) => {
  const [{ title, verdict, body }, ...more] = entries(text);
  expect([title, more]).toEqual(['Toll', []]);
  expect(verdict).toContain('Pay one coin');
  expect(verdict).not.toContain('two');
  expect(/<Old>([^]*)<\/Old>/.exec(body)[1]).toMatch(/^(?![^]*one coin)[^]*two coins/);
});

it.each([
  ['[Lock Keeper, forum]', 'Lock Keeper', undefined],
  ['(Spring FAQ; May 3, 2021 Rules Team)', 'Rules Team', '2021-05-03'],
  ['— Lock Keeper, 2021-05-03', 'Lock Keeper', '2021-05-03'],
  ['Ada Reed, 05/23/2021', 'Ada Reed', '2021-05-23'],
  ['[Rulebook, page 4]', undefined, undefined],
])('reads the tail %s', (tail, author, date) => {
  const [entry] = entries(`Q: Who pays?\nA: The owner. ${tail}`, readText);
  expect(entry).toMatchObject({ verdict: 'The owner.', author, date });
  expect(entry.body).toContain(tail.slice(1, -1));
});

it('reads a long document with its lines, far references and long code blocks intact', () => {
  const filler = Array.from({ length: 150 }, (_, n) => `## Lock ${n}\n\nIt costs ${n} coins.\n\n`).join('');
  const code = `## Chart\n\n\`\`\`\n${'# row\n\n'.repeat(150)}\`\`\`\n\n`;
  const found = entries(`## Map\n\nSee [the map][m].\n\n${filler}${code}[m]: https://example.org/map`);
  expect(found).toHaveLength(152);
  expect(found[0].body).toContain('[the map](https://example.org/map)');
  expect(found[150]).toMatchObject({ title: 'Lock 149', line: 603 });
});
