import { appendFileSync, cpSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.ts';
import { contentWith, entry, folderWith, writeFiles } from '../support/content.ts';
import { startDev } from '../support/dev.ts';

test("dev keeps a club's translation when the English words are edited", async () => {
  const copy = folderWith();
  for (const part of ['src', 'scripts', 'package.json', 'tsconfig.json', 'astro.config.mjs'])
    cpSync(path.join(ROOT, part), path.join(copy, part), { recursive: true });
  symlinkSync(path.join(ROOT, 'node_modules'), path.join(copy, 'node_modules'), 'junction');
  const content = contentWith({ 'words.yaml': 'site:\n  verdict: Entscheidung\n' });
  const { output, textAt } = await startDev(
    [process.execPath, 'scripts/casebook.mjs', 'dev', '--content', content],
    { cwd: copy },
  );
  const patience = { timeout: 120_000, interval: 300 };
  const page = () => textAt('kites/dive/');

  appendFileSync(path.join(copy, 'src/core/words/en.json'), '\n');
  await expect.poll(output, patience).toContain('words.json has changed');
  writeFiles(content, { 'kites/rulings/dive.mdx': entry({ verdict: 'Ja, zweimal.' }) });
  await expect.poll(page, patience).toContain('Ja, zweimal.');
  expect(await page()).toContain('Entscheidung');
});
