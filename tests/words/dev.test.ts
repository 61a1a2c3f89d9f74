import { spawn } from 'node:child_process';
import { appendFileSync, cpSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT, userEnv } from '../support/cli.ts';
import { contentWith, entry, folderWith, writeFiles } from '../support/content.ts';

test("dev keeps a club's translation when the English words are edited", async () => {
  const copy = folderWith();
  for (const part of ['src', 'scripts', 'package.json', 'tsconfig.json', 'astro.config.mjs'])
    cpSync(path.join(ROOT, part), path.join(copy, part), { recursive: true });
  symlinkSync(path.join(ROOT, 'node_modules'), path.join(copy, 'node_modules'), 'junction');
  const content = contentWith({ 'words.yaml': 'site:\n  verdict: Entscheidung\n' });
  const args = ['scripts/casebook.mjs', 'dev', '--content', content, '--host', '127.0.0.1', '--port', '0'];
  const dev = spawn(process.execPath, args, { cwd: copy, env: userEnv });
  onTestFinished(() => void dev.kill());
  let output = '';
  for (const stream of [dev.stdout, dev.stderr]) stream.on('data', (text) => (output += text));
  const patience = { timeout: 120_000, interval: 300 };
  await expect.poll(() => output, patience).toMatch(/http:\S+ /);
  const page = async () => (await fetch(`${/http:\S+/.exec(output)![0]}kites/dive/`)).text();

  appendFileSync(path.join(copy, 'src/words.json'), '\n');
  await expect.poll(() => output, patience).toContain('words.json has changed');
  writeFiles(content, { 'kites/rulings/dive.mdx': entry({ verdict: 'Ja, zweimal.' }) });
  await expect.poll(page, patience).toContain('Ja, zweimal.');
  expect(await page()).toContain('Entscheidung');
});
