import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { BIN, userEnv } from '../support/cli.ts';
import { contentWith, folderWith } from '../support/content.ts';

const BREAK_THE_WORKER = `import { workerData } from 'node:worker_threads';
if (workerData?.rulings) throw new Error('The indexer is missing.\\nLooked in two places.');`;

test('a fault in the thread that makes the index ends the build with its cause and a hint', () => {
  const folder = folderWith({ 'break.mjs': BREAK_THE_WORKER });
  const NODE_OPTIONS = `--import=${pathToFileURL(path.join(folder, 'break.mjs')).href}`;
  const { status, stderr } = spawnSync(process.execPath, [BIN, 'build', '--content', contentWith()], {
    cwd: folder,
    env: { ...userEnv, NODE_OPTIONS },
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: The indexer is missing\.\n {2}hint: .*"npm install"/);
  expect(stderr).toContain('Looked in two places.');
  expect(existsSync(path.join(folder, 'dist'))).toBe(false);
});
