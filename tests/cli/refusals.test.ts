import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { runCommand } from '../support/command.ts';
import { contentWith, entry, folderWith, KITES } from '../support/content.ts';

test('build refuses to replace a site that holds the content folder', async () => {
  const out = folderWith({ '.casebook-site.json': '{"base":"/"}', 'content/site.yaml': 'name: A' });
  const { status, stderr } = await runCommand(['build', '--out', '.'], out);
  expect([status, stderr]).toEqual([1, expect.stringContaining('holds the content folder')]);
  expect(existsSync(path.join(out, 'content/site.yaml'))).toBe(true);
});

test('new refuses a blank question', async () => {
  const args = ['new', ' ', '--slug', 'a', '--game', 'kites', '--content', contentWith()];
  expect((await runCommand(args)).status).toBe(2);
});

test('new says that a game has errors, not that it is missing', async () => {
  const content = contentWith({ 'kites/game.yaml': `${KITES}publishr: Us\n` });
  const { stderr } = await runCommand(['new', 'Why?', '--game', 'kites', '--content', content]);
  expect(stderr).toContain('game.yaml has errors');
});

test.each([
  [['new', 'Why?', '--game', 'search', '--game-name', 'Search'], 'Try "search-game"'],
  [['export', '--out', 'rulings.xlsx'], 'end --out in .csv'],
])('%j is refused before anything is written', async (args, advice) => {
  const content = contentWith();
  const { status, stderr } = await runCommand([...args, '--content', '.'], content);
  expect([status, stderr]).toEqual([2, expect.stringContaining(advice)]);
  expect(readdirSync(content)).toEqual(['kites', 'site.yaml']);
});

test('new does not take an address that leads to a renamed ruling', async () => {
  const content = contentWith({ 'kites/rulings/dive.mdx': entry({ formerly: 'why' }) });
  const { status, stderr } = await runCommand(['new', 'Why?', '--game', 'kites', '--content', content]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('lead to "kites/dive"')]);
});
