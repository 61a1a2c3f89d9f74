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

test('a free page redirects after a committed rename or under formerly, and links follow it', () => {
  const page = (head: string, body: string) => `---\n${head}\n---\n${body}\n`;
  const content = contentWith({
    'pages/us.mdx': page('title: About', 'A club.'),
    'pages/join.mdx': page('title: Join\nformerly: enrol', '[Us](us.mdx), [[us]] and [fees](/pages/enrol/)'),
  });
  commit(content);
  git(content, 'mv', 'pages/us.mdx', 'pages/about.mdx');
  commit(content);
  const { casebook, problems } = loadWithHistory(content);
  expect(problems).toEqual([]);
  expect(Object.fromEntries(casebook.past!.movedPages)).toEqual({
    'pages/enrol': 'pages/join',
    'pages/us': 'pages/about',
  });
  writeFiles(content, { 'pages/join.mdx': page('title: Join\nformerly: about', 'Come.') });
  expect(loadWithHistory(content).problems[0]?.cause).toContain('cannot be a former address');
});

test('a blobless clone fetches the old versions of its rulings and nothing else, or says that it cannot', () => {
  const origin = contentWith({ 'notes.txt': 'Old notes' });
  commit(origin);
  writeFiles(origin, { [DIVE]: entry({ verdict: 'Never.' }), 'notes.txt': 'New notes' });
  commit(origin);
  git(origin, 'config', 'uploadpack.allowFilter', 'true');
  const [clone, cutOff] = [folderWith(), folderWith()];
  for (const folder of [clone, cutOff])
    git(folder, 'clone', '--filter=blob:none', pathToFileURL(origin).href, '.');

  expect(kinds(clone)?.sort()).toEqual(['added', 'changed']);
  expect(git(clone, 'rev-list', '--objects', '--missing=print', 'HEAD').match(/^\?/gm)).toHaveLength(1);
  git(cutOff, 'remote', 'set-url', 'origin', pathToFileURL(folderWith()).href);
  expect(loadWithHistory(cutOff).problems[0]?.cause).toContain('history cannot be read');
});

test('edit links name master in a repository that has no main', () => {
  const content = contentWith({ 'site.yaml': 'name: Club\nrepository: https://github.com/club/rulings' });
  const branch = () => loadWithHistory(content).casebook.site.repository?.branch;
  commit(content);
  git(content, 'branch', 'master');
  expect(branch()).toBe('main');
  git(content, 'branch', '-M', 'master');
  expect(branch()).toBe('master');
});
