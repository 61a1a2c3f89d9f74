import { spawnSync } from 'node:child_process';
import { chmodSync, globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { listPath, RELEASE, type ListedFile, type Release } from '../../src/site/offline/format.ts';
import { BIN, userEnv } from '../support/cli.ts';
import { contentWith, folderWith } from '../support/content.ts';
import { PICTURES } from '../sites/features.ts';
import { sharedSite } from '../support/shared-site.ts';

const read = (out: string, file: string) => readFileSync(path.join(out, file), 'utf8');

test('a game is saved with its pictures, even those whose names HTML escapes', async () => {
  const { out } = await sharedSite('features');
  const saved = (JSON.parse(read(out, RELEASE)) as Release).games
    .flatMap(({ lists }) => lists)
    .flatMap((hash) => JSON.parse(read(out, listPath(hash))) as ListedFile[])
    .map(([file]) => file);
  expect(saved).toEqual(expect.arrayContaining(PICTURES.map((name) => `media/pictures/rulings/${name}`)));
});

test('a club’s widget gets its own words.json, and not the interface’s', async () => {
  const { out } = await sharedSite('club');
  const [script = ''] = globSync('assets/blown.*.js', { cwd: out });
  expect(read(out, script)).toContain('Blown how far?');
});

test('a checklist builds with an item that is one inline element', async () => {
  const { out } = await sharedSite('features');
  expect(read(out, 'checklist/dive/index.html')).toContain('value="windy"');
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
