import { spawnSync } from 'node:child_process';
import { readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { importInto } from '../../src/core/import/index.ts';
import { memoryStore } from '../../src/core/store.ts';
import { diskStore } from '../../src/node/disk-store.ts';
import { ROOT } from '../support/cli.ts';
import { contentWith, folderWith, KITES, storeWith } from '../support/content.ts';

const textIn = (store, file) => Buffer.from(store.read(file)).toString();

describe.each([
  ['in memory', memoryStore],
  ['on disk', (files) => diskStore(folderWith(files))],
])('a store %s', (_where, storeOf) => {
  test('adds and replaces files, and keeps their line ends and byte order mark', async () => {
    const store = storeOf({ 'a.yaml': '\uFEFFone\r\n' });
    await store.apply([
      { file: 'a.yaml', data: 'one\ntwo\n', replaces: 'one\n' },
      { file: 'b/c/d.png', data: new Uint8Array([0, 1]) },
    ]);
    expect(textIn(store, 'a.yaml')).toBe('\uFEFFone\r\ntwo\r\n');
    expect(store.list('.').sort()).toEqual(['a.yaml', 'b']);
    expect([store.stat('b/c')?.kind, store.stat('b/c/d.png'), store.stat('e')]).toEqual([
      'folder',
      { kind: 'file', size: 2 },
      undefined,
    ]);
  });

  test.each([
    [{ file: 'a', data: 'x' }, 'a is in the way'],
    [{ file: 'a/b', data: 'x' }, 'a is in the way'],
    [{ file: 'a', data: 'x', replaces: 'older' }, 'a has changed'],
    [{ file: '../a', data: 'x' }, 'not a plain relative path'],
  ])('changes nothing if one change is %j', async (change, cause) => {
    const store = storeOf({ a: 'old' });
    await expect(store.apply([{ file: 'new/b', data: 'x' }, change])).rejects.toThrow(cause);
    expect([store.list('.'), textIn(store, 'a')]).toEqual([['a'], 'old']);
  });
});

test('nothing is written through a link that leaves the folder', async () => {
  const [folder, elsewhere] = [folderWith(), folderWith()];
  symlinkSync(elsewhere, path.join(folder, 'link'));
  await expect(diskStore(folder).apply([{ file: 'link/a', data: 'x' }])).rejects.toThrow('in the way');
  expect(readdirSync(elsewhere)).toEqual([]);
});

test('an import reads site.yaml as check does, with its unquoted colour', async () => {
  const store = storeWith({ 'site.yaml': 'name: Club\ncolour: #1a7f5a\n' });
  const bytes = Buffer.from('Q: Who flies first?\nA: The youngest player.\n');
  await importInto(store, [{ name: 'faq.txt', bytes }], { game: 'kites' });
  expect(store.list('kites/rulings')).toContain('who-flies-first.mdx');
});

test.each([
  [['new', 'May I swap?', '--game', 'kites']],
  [['new', 'May I swap?', '--game', 'kites', '--house']],
  [['new', 'May I swap?', '--game', 'boats', '--game-name', 'Boats']],
  [['export', '--out', 'kites/game.yaml.json']],
  [['init', 'club']],
])('when no file can grow, as on a full disk, %j leaves the folder as it was', (args) => {
  const manifest = '{ "dependencies": { "rulings-casebook": "1" } }';
  const cwd = contentWith({ 'kites/game.yaml.json': 'last export', 'club/package.json': manifest });
  const before = readdirSync(cwd, { recursive: true });
  const command = [process.execPath, path.join(ROOT, 'src/cli/main.ts'), ...args];
  if (args[0] !== 'init') command.push('--content', '.');
  const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 0; exec "$@"', 'sh', ...command], {
    cwd,
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('Nothing was changed')]);
  expect(readdirSync(cwd, { recursive: true })).toEqual(before);
  const files = ['kites/game.yaml', 'kites/game.yaml.json', 'club/package.json'];
  expect(files.map((file) => textIn(diskStore(cwd), file))).toEqual([KITES, 'last export', manifest]);
});
