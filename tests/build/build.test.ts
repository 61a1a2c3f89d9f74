import { spawnSync } from 'node:child_process';
import { chmodSync, globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { listPath, RELEASE, type ListedFile, type Release } from '../../src/site/offline/format.ts';
import { GUSTS } from '../club/club.ts';
import { BIN, build, userEnv } from '../support/cli.ts';
import { contentWith, entry, folderWith } from '../support/content.ts';

const read = (out: string, file: string) => readFileSync(path.join(out, file), 'utf8');

test('a game is saved with its pictures, even those whose names HTML escapes', async () => {
  const names = ['a&b.png', "dragon's lair.png"];
  const content = contentWith({
    ...Object.fromEntries(names.map((name) => [`kites/rulings/${name}`, name])),
    'kites/rulings/dive.mdx': entry({}, names.map((name) => `![A map](<${name}>)`).join('\n')),
  });
  const out = folderWith();
  await build(content, out, '--base', '/club/');
  const saved = (JSON.parse(read(out, RELEASE)) as Release).games
    .flatMap(({ lists }) => lists)
    .flatMap((hash) => JSON.parse(read(out, listPath(hash))) as ListedFile[])
    .map(([file]) => file);
  expect(saved).toEqual(expect.arrayContaining(names.map((name) => `media/kites/rulings/${name}`)));
});

test('a club’s widget gets its own words.json, and not the interface’s', async () => {
  const widgets = folderWith({
    'words.json': '{ "title": "Blown how far?" }',
    'shared/title.ts': "import words from '../words.json';\nexport const { title } = words;",
    'gusts.ts': `import { title } from './shared/title.ts';\n${GUSTS.replace(/title: '.*?'/, 'title')}`,
  });
  const content = contentWith({ 'kites/rulings/dive.mdx': entry({}, '<Widget use="gusts" />') });
  const out = folderWith();
  await build(content, out, '--widgets', widgets);
  const [script = ''] = globSync('assets/gusts.*.js', { cwd: out });
  expect(read(out, script)).toContain('Blown how far?');
});

test('a checklist builds with an item that is one inline element', async () => {
  const body = '<Checklist pass="Yes." fail="No.">\n\n- <sup>Windy</sup>\n\n</Checklist>';
  const out = folderWith();
  await build(contentWith({ 'kites/rulings/dive.mdx': entry({}, body) }), out);
  expect(read(out, 'kites/dive/index.html')).toContain('value="windy"');
});

test('a build says so when Pagefind dies', () => {
  const folder = folderWith({ pagefind: '#!/bin/sh\nsleep 1\nexit 1\n' });
  const dying = path.join(folder, 'pagefind');
  chmodSync(dying, 0o755);
  const args = [BIN, 'build', '--content', contentWith(), '--out', folderWith()];
  const env = { ...userEnv, PAGEFIND_EXTENDED_BINARY_PATH: dying };
  expect(spawnSync(process.execPath, args, { env, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('error: Pagefind stopped'),
  });
});
