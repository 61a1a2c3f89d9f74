import { globSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { loadFolder } from '../../src/node/load-folder.ts';
import { contentWith, entry, folderWith, KITES, loadWith, type Files } from '../support/content.ts';

function problemsIn(files: Files) {
  return loadWith(files).problems.map(({ file, line, cause, hint }) => `${file}:${line} ${cause} ${hint}`);
}

const DIVE = 'kites/rulings/dive.mdx';

test('the bundled content loads whole, with a glossary for each game and no problems', () => {
  const { casebook, problems } = loadFolder('content');
  expect(problems).toEqual([]);
  expect(casebook.rulings).toHaveLength(globSync('content/*/rulings/*.mdx').length);
  expect(casebook.games.filter(({ glossary }) => glossary.length === 0)).toEqual([]);
  expect(casebook.rulings.filter(({ title }) => !title.endsWith('?'))).toEqual([]);
});

test.each<[string, Files, string]>([
  [
    'an unknown key',
    { [DIVE]: entry({ keywords: 'x' }) },
    `${DIVE}:6 Unknown key "keywords". Did you mean "keyword"?`,
  ],
  [
    'an unknown game',
    { [DIVE]: entry({ game: 'kits' }) },
    `${DIVE}:4 Unknown game "kits". Did you mean "kites"?`,
  ],
  [
    'an unknown phase',
    { [DIVE]: entry({ phase: ['launch', 'fligt'] }) },
    `${DIVE}:8 Unknown phase "fligt". Did you mean "flight"?`,
  ],
  [
    'an unknown source',
    { [DIVE]: entry({ source: 'rulebook' }) },
    `${DIVE}:5 Unknown source "rulebook". Use one of: faq.`,
  ],
  [
    'an unknown edition',
    { [DIVE]: entry({ edition: 'third' }) },
    `${DIVE}:6 Unknown edition "third". Use one of: 1.0, 2.0.`,
  ],
  [
    'an unknown status',
    { [DIVE]: entry({ status: 'drft' }) },
    `${DIVE}:6 "status" cannot be "drft". Did you mean "draft"?`,
  ],
  ['a misspelt keyword', { [DIVE]: entry({ keyword: 'Tailwnd' }) }, 'Did you mean "Tailwind"?'],
  [
    'a missing verdict',
    { [DIVE]: entry({ verdict: undefined }) },
    `${DIVE}:2 "verdict" is missing. Add a line "verdict: …".`,
  ],
  ['a blank verdict', { [DIVE]: entry({ verdict: '  ' }) }, `${DIVE}:3 "verdict" is missing.`],
  [
    'an impossible date',
    { [DIVE]: entry({ date: '2024-02-30' }) },
    `${DIVE}:6 "date" must be a date written as 2024-08-31.`,
  ],
  ['no frontmatter', { [DIVE]: 'Just text.' }, `${DIVE}:1 The ruling has no frontmatter.`],
  ['bad YAML', { [DIVE]: entry().replace('Yes,', 'Ruling: yes,') }, `${DIVE}:3 Bad YAML`],
  [
    'bad MDX',
    { [DIVE]: entry({}, 'Fine.\n\n<Open>\n\nNever closed.') },
    `${DIVE}:9 Bad MDX: Expected a closing tag for \`<Open>\`.`,
  ],
  [
    'a duplicate id',
    { 'kites/rulings/dive!.mdx': entry() },
    'Duplicate id "kites/dive": dive!.mdx has it too.',
  ],
  [
    'a file name that is no slug',
    { 'kites/rulings/My Rule.mdx': entry() },
    'Rename the file to "my-rule.mdx".',
  ],
  [
    'a ruling with the wrong ending',
    { 'kites/rulings/loop.md': entry() },
    'loop.md:1 This is not read as a ruling.',
  ],
  [
    'a broken reference',
    { 'kites/rulings/loop.mdx': entry({ related: 'div' }) },
    'loop.mdx:6 There is no ruling "kites/div". Did you mean "dive"?',
  ],
  [
    'a ring of parents',
    { [DIVE]: entry({ parent: 'loop' }), 'kites/rulings/loop.mdx': entry({ parent: 'dive' }) },
    'kites/dive → kites/loop → kites/dive',
  ],
  [
    'a broken link',
    { [DIVE]: entry({}, '[x](/kites/dove/)') },
    `${DIVE}:7 The link "/kites/dove/" leads to no page. Did you mean "/kites/dive/"?`,
  ],
  [
    'a broken anchor',
    { [DIVE]: entry({}, '## Why\n\n[x](#wy)') },
    `${DIVE}:9 The link "#wy" leads to no section. Did you mean "why"?`,
  ],
  [
    'a missing picture',
    { [DIVE]: entry({}, '![x](kite.png)') },
    `${DIVE}:7 There is no picture "kites/rulings/kite.png".`,
  ],
  [
    'an unknown widget',
    { [DIVE]: entry({}, '<Widget use="heavy-gun" />') },
    `${DIVE}:7 Unknown widget "heavy-gun". Did you mean "heavy-guns"?`,
  ],
  [
    'a game named like a route',
    { 'search/game.yaml': 'name: Search' },
    'search/game.yaml:1 The game id "search" is an address that the site itself uses.',
  ],
  [
    'a game with no game.yaml',
    { 'kites/game.yaml': undefined },
    'kites/game.yaml:1 The game has no game.yaml.',
  ],
  ['an empty game.yaml', { 'kites/game.yaml': '' }, 'kites/game.yaml:1 "name" is missing.'],
  [
    'a duplicate phase',
    { 'kites/game.yaml': KITES.replace('Landing', 'Flight') },
    'kites/game.yaml:3 Duplicate phase id "flight".',
  ],
  [
    'a nested unknown key',
    { 'kites/game.yaml': `${KITES}    auther: A club\n` },
    'kites/game.yaml:12 Unknown key "auther". Did you mean "author"?',
  ],
  [
    'a script for a link',
    { 'kites/game.yaml': `${KITES}    link: javascript:alert(1)\n` },
    'kites/game.yaml:12 "link" must be a whole address',
  ],
  [
    'a term that points nowhere',
    { 'kites/glossary.yaml': '- term: Gust\n  definition: Wind.\n  see: gusts\n' },
    'kites/glossary.yaml:3 There is no ruling "kites/gusts".',
  ],
  [
    'a newer format',
    { 'site.yaml': 'name: Club\nformat: 2' },
    'site.yaml:2 "format" is newer than this Casebook',
  ],
  ['a binary file', { [DIVE]: Buffer.from([1, 0, 0, 2, 255, 0]) }, `${DIVE}:1 This is not a text file.`],
  ['an oversized entry', { [DIVE]: entry({}, 'x'.repeat(500_000)) }, `${DIVE}:1 The file is over 500 kB.`],
])('%s is reported with its place and a hint', (_name, files, expected) => {
  expect(problemsIn(files).join('\n')).toContain(expected);
});

test('one fault in a file does not hide its others', () => {
  const file = entry(
    { verdict: undefined, phase: 'nap', related: 'nothing', colour: 'red' },
    '{1}\n\n<Blink />',
  );
  expect(problemsIn({ [DIVE]: file })).toHaveLength(6);
});

test('a symbolic link out of the folder is not followed', () => {
  const folder = contentWith();
  symlinkSync(
    path.join(folderWith({ 'other.mdx': entry() }), 'other.mdx'),
    path.join(folder, 'kites/rulings/other.mdx'),
  );
  expect(loadFolder(folder).problems).toMatchObject([
    {
      file: path.join(folder, 'kites/rulings/other.mdx'),
      cause: expect.stringContaining('leaves the content folder'),
    },
  ]);
  expect(loadFolder(folder).casebook.rulings).toHaveLength(1);
});

test.each([
  ['with a BOM and Windows line ends', (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', (text: string) => iconv.encode(text, 'utf16')],
  ['as Windows-1252', (text: string) => iconv.encode(text, 'windows-1252')],
])('an entry saved %s reads like a clean one', (_name, save) => {
  const text = entry({ title: 'Does Élan’s card apply?' });
  const { casebook, problems } = loadWith({ [DIVE]: save(text) });
  expect(problems).toEqual([]);
  // The edit form is given each file as it was saved.
  expect(casebook).toEqual({ ...loadWith({ [DIVE]: text }).casebook, rulingFiles: expect.anything() });
});

test('tags take one value or a list, in any case, and phases come out in turn order', () => {
  const files = { [DIVE]: entry({ keyword: 'tailwind', phase: ['Landing', 'launch'] }) };
  const { games, rulings } = loadWith(files).casebook;
  expect(rulings[0]).toMatchObject({
    keywords: ['tailwind'],
    phases: ['launch', 'landing'],
    edition: { id: '2.0' },
  });
  expect(games[0]?.keywords).toEqual([{ id: 'tailwind', name: 'Tailwind', synonyms: ['breeze'] }]);
});
