import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { build, casebook } from '../support/cli.ts';
import { contentWith, entry, folderWith, writeFiles } from '../support/content.ts';
import { runCommand } from '../support/command.ts';
import { sharedSite } from '../support/shared-site.ts';

test.each([
  [[]],
  [['frobnicate']],
  [['check', '--nope']],
  [['build', '--base', '../x']],
  [['build', '--site', 'club']],
])('bad usage %j exits 2', async (args) => {
  expect((await runCommand(args)).status).toBe(2);
});

test('the real command passes on the exit status for bad usage', async () => {
  expect((await casebook(['frobnicate'])).status).toBe(2);
});

test.each(['check', 'build'])('%s lists every problem and exits 1', async (command) => {
  const content = contentWith({
    'kites/rulings/a.mdx': entry({ phase: 'fligt' }),
    'kites/rulings/b.mdx': entry({}, '{6*7}'),
  });
  const { status, stderr } = await runCommand([command, '--content', '.'], content);
  expect(status).toBe(1);
  expect(stderr).toBe(`kites/rulings/a.mdx:6: error: Unknown phase "fligt".
  hint: Did you mean "flight"?
kites/rulings/b.mdx:7: error: Entries cannot hold an expression in braces.
  hint: Write \\{ for a brace that is meant as text.

2 errors, 0 warnings.
`);
});

test('a missing content folder gets one clear message', async () => {
  expect(await casebook(['check'], folderWith())).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: There is no content folder at content\.\n {2}hint: /),
  });
});

test('build never empties a folder that it did not make', async () => {
  const out = folderWith({ 'notes.txt': 'mine' });
  expect((await runCommand(['build', '--content', contentWith(), '--out', out])).status).toBe(1);
  expect(readdirSync(out)).toEqual(['notes.txt']);
});

test('a rebuild removes what is gone, and a failed one keeps the last good site', async () => {
  const [content, out] = [contentWith(), folderWith()];
  cpSync((await sharedSite('plain')).out, out, { recursive: true });
  writeFiles(out, { 'kites/stale/index.html': '' });
  await build(content, out);
  writeFiles(content, { 'kites/rulings/dive.mdx': 'broken' });
  await expect(build(content, out)).rejects.toThrow('no frontmatter');
  expect(readdirSync(path.join(out, 'kites')).sort()).toEqual(['dive', 'index.html']);
});

test('init makes a site that passes check, and never replaces one', async () => {
  const folder = folderWith();
  expect((await runCommand(['init', 'club'], folder)).status).toBe(0);
  expect((await runCommand(['check'], path.join(folder, 'club'))).status).toBe(0);
  expect((await runCommand(['init', 'club'], folder)).status).toBe(1);
});

test('new starts a valid draft, and never replaces a ruling', async () => {
  const content = contentWith();
  const args = ['new', 'Can I loop: twice?', '--game', 'kites', '--content', content];
  expect((await runCommand(args)).status).toBe(0);
  expect(readFileSync(path.join(content, 'kites/rulings/can-i-loop-twice.mdx'), 'utf8')).toContain(
    'status: draft',
  );
  expect((await runCommand(['check', '--content', content])).stdout).toContain('2 rulings in 1 game');
  expect((await runCommand(args)).status).toBe(1);
});

test('export gives JSON, and CSV whose cells are never formulas', async () => {
  const content = contentWith({ 'kites/rulings/dive.mdx': entry({ verdict: '=1+1' }) });
  const json = JSON.parse((await runCommand(['export', '--content', content])).stdout);
  expect(json).toMatchObject([{ id: 'kites/dive', verdict: '=1+1', body: 'A gust moves it one square.' }]);
  expect((await runCommand(['export', '--format', 'csv', '--content', content])).stdout).toContain(
    `,"'=1+1",`,
  );
});

test('import names a new game with the same option as new', async () => {
  const folder = folderWith({ 'faq.txt': 'Q: Can a boat tack?\nA: Yes, once a turn.\n' });
  await runCommand(['import', 'faq.txt', '--game', 'boats', '--game-name', 'Little Boats'], folder);
  expect(readFileSync(path.join(folder, 'content/boats/game.yaml'), 'utf8')).toContain('name: Little Boats');
});
