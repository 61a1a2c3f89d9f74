import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { builtBase, markBuilt, replaceOutput } from '../../src/node/output.ts';
import { folderWith, writeFiles } from '../support/content.ts';

const PAGES = ['index.html', 'kites/index.html'];

function site(text: string) {
  const folder = folderWith(Object.fromEntries(PAGES.map((page) => [page, text])));
  markBuilt(folder, '/');
  return folder;
}

/** Replaces the site in a process that dies at its first `call` on a path that ends in `name`. */
function killedAt(call: string, name: string, out: string) {
  const script = `
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const [call, name, module, built, out] = process.argv.slice(1);
    const real = fs[call];
    fs[call] = (...args) => {
      if (args[0].endsWith(name) && fs.existsSync(args[0])) process.kill(process.pid, 'SIGKILL');
      return real(...args);
    };
    syncBuiltinESMExports();
    (await import(module)).replaceOutput(built, out);`;
  const module = new URL('../../src/node/output.ts', import.meta.url).href;
  return spawnSync(process.execPath, [
    '--input-type=module',
    '-e',
    script,
    call,
    name,
    module,
    site('new'),
    out,
  ]).signal;
}

test.each([
  ['before the swap', 'renameSync', '.casebook-site.json', undefined],
  ['during the swap', 'renameSync', path.join('.casebook-incoming', 'kites'), undefined],
  ['while the old site is deleted', 'rmSync', '.casebook-outgoing', 'new'],
])('a build killed %s never passes for half a site, and the next one tidies up', (_, call, name, left) => {
  const out = site('old');
  writeFiles(out, { CNAME: 'club.example' });
  const texts = () => PAGES.map((page) => readFileSync(path.join(out, page), 'utf8'));
  expect(killedAt(call, name, out)).toBe('SIGKILL');
  if (left) expect([builtBase(out), ...texts()]).toEqual(['/', left, left]);
  else expect(() => builtBase(out)).toThrow('cut short');

  replaceOutput(site('next'), out);
  expect(texts()).toEqual(['next', 'next']);
  expect(readdirSync(out).sort()).toEqual(['.casebook-site.json', 'CNAME', 'index.html', 'kites']);
});

test('a site that cannot be copied leaves the old one as it was', () => {
  const out = site('old');
  const before = readdirSync(out);
  expect(() => replaceOutput(path.join(folderWith(), 'missing'), out)).toThrow('Could not write');
  expect(readdirSync(out)).toEqual(before);
});
