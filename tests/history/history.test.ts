import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { loadWithHistory } from '../../src/node/load-folder.ts';
import { loadFolder } from '../../src/node/load-folder.ts';
import { contentWith, entry, folderWith, KITES, writeFiles } from '../support/content.ts';
import { commit, git } from './repository.ts';

const DIVE = 'kites/rulings/dive.mdx';
const revision = (body: string, fields = {}) =>
  loadFolder(contentWith({ [DIVE]: entry(fields, body) })).casebook.rulings[0]?.revision;
const kinds = (folder: string) => loadWithHistory(folder).casebook.past?.changes.map(({ kind }) => kind);

test('the revision of a given text is fixed for ever', () => {
  const body =
    '## Why\n\n<Rule name="Gust">\nIt’s ~~2~~ 3<sup>2</sup>.\n</Rule>\n\n- [x] a\n\n| a | b |\n|-|-|\n| 1 | 2 |';
  expect(revision(body)).toMatchInlineSnapshot(`"eec07289"`);
});

test('words make a revision, and tags and formatting do not', () => {
  const first = revision("- It's -1 to hit.");
  expect(revision('* It’s **-1**\r\n  to hit.', { keyword: 'Tailwind' })).toBe(first);
  for (const body of ["It's +1 to hit.", "It's ~~-1~~ to hit.", "<Open>\nIt's -1 to hit.\n</Open>"])
    expect(revision(body)).not.toBe(first);
});

test('history follows merges, a moved folder and uncommitted edits, and a shallow clone invents no date', () => {
  const root = folderWith({
    'a/site.yaml': 'name: Club',
    'a/kites/game.yaml': KITES,
    [`a/${DIVE}`]: entry(),
  });
  git(root, 'init', '-b', 'main');
  expect(loadWithHistory(path.join(root, 'a')).problems).toEqual([]);
  commit(root);
  git(root, 'switch', '-c', 'side');
  for (const verdict of ['Twice.', 'Never.']) {
    writeFiles(root, { [`a/${DIVE}`]: entry({ verdict }) });
    commit(root);
  }
  git(root, 'switch', 'main');
  git(root, 'merge', '--no-ff', 'side', '-m', 'Merge');
  git(root, 'mv', 'a', 'é [b]');
  commit(root);
  const content = path.join(root, 'é [b]');
  writeFiles(content, { [DIVE]: entry({ verdict: 'Never.', status: 'withdrawn', reason: 'Wrong.' }) });
  expect(kinds(content)).toEqual(['withdrawn', 'changed', 'added']);
  const earlier = loadWithHistory(content).casebook.past?.earlier;
  expect(earlier?.map(({ then }) => then.verdict)).toEqual(['Yes, once a turn.', 'Twice.']);
  const clone = folderWith();
  git(clone, 'clone', '--depth=1', pathToFileURL(root).href, '.');
  expect(kinds(path.join(clone, 'é [b]'))).toEqual([]);
});

test('a plain rename redirects with a warning, and a deletion is refused until it has a reason', () => {
  const content = contentWith({
    'kites/rulings/loop.mdx': entry({ title: 'Loop?', related: 'dive' }, '[See](dive.mdx)'),
  });
  commit(content);
  git(content, 'mv', DIVE, 'kites/rulings/swoop.mdx');
  expect(loadWithHistory(content).problems[0]?.hint).toContain('kites/rulings/swoop.mdx');
  commit(content);
  const { casebook, problems } = loadWithHistory(content);
  expect(problems.map(({ severity }) => severity)).toEqual(['warning']);
  expect(casebook.past?.moved).toEqual([['kites/dive', 'kites/swoop']]);
  git(content, 'rm', 'kites/rulings/loop.mdx');
  commit(content);
  const errors = () => loadWithHistory(content).problems.filter(({ severity }) => severity === 'error');
  expect(errors()[0]?.cause).toContain('"kites/loop" is gone');
  writeFiles(content, { 'site.yaml': 'name: Club\nremoved: [{ id: kites/loop, reason: A mistake. }]' });
  expect(errors()).toEqual([]);
});

test('a former address must be free', () => {
  const content = contentWith({
    'kites/rulings/loop.mdx': entry({ title: 'Loop?', formerly: ['dive', 'api/v1'] }),
  });
  expect(
    loadFolder(content)
      .problems.map(({ cause }) => cause)
      .join(),
  ).toMatch(/still a ruling.*cannot have been/);
});

test('formerly joins a rewritten ruling to its past, and references follow it', () => {
  const content = contentWith({ 'kites/rulings/loop.mdx': entry({ title: 'Loop?', parent: 'dive' }) });
  const cited = revision('A gust moves it one square.');
  commit(content);
  git(content, 'rm', DIVE);
  writeFiles(content, {
    'kites/rulings/swoop.mdx': entry({ title: 'Swoop?', formerly: 'dive' }, 'Quite new. '.repeat(40)),
  });
  commit(content);
  const { casebook, problems } = loadWithHistory(content);
  expect(problems).toEqual([]);
  expect(casebook.rulings.find(({ slug }) => slug === 'loop')?.parent).toBe('kites/swoop');
  expect(casebook.past?.earlier).toMatchObject([{ id: 'kites/swoop', revision: cited }]);
});
