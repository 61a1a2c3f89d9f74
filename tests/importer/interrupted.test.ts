import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, it, vi } from 'vitest';
import { loadFolder } from '../../src/node/load-folder.ts';
import { workspace } from './helpers.ts';

vi.setConfig({ testTimeout: 120_000 });

const FIRST = 'Q: Can a tug pass?\nA: Yes, on the left.\n\nQ: Who pays?\nA: The leader does.\n';
const SECOND = `Q: When does fog lift?\nA: At dawn.\n\n${FIRST.replace('left', 'right')}`;

/** Runs the real command, which does `mishap` once, just before it moves `file` into place. */
function importWith({ write, content }, document, mishap, file) {
  const hook = write(
    'hook.mjs',
    `import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const rename = fs.renameSync;
    let armed = true;
    fs.renameSync = (from, to) => {
      if (armed && to.endsWith('${file}')) { armed = false; ${mishap}; }
      rename(from, to);
    };
    syncBuiltinESMExports();`,
  );
  const command = ['src/cli/main.ts', 'import', document, '--game', 'barges', '--content', content];
  const result = spawnSync(process.execPath, ['--import', pathToFileURL(hook).href, ...command]);
  rmSync(hook);
  return result;
}

const signal = (name) => `process.kill(process.pid, '${name}')`;

async function secondEdition() {
  const space = workspace();
  await space.run(space.write('faq.txt', FIRST));
  return { space, file: space.write('faq.txt', SECOND), before: space.snapshot() };
}

it.each([
  ['throw new Error("no space left")', 1],
  [signal('SIGINT'), 130],
  [signal('SIGTERM'), 143],
])('leaves the folder as it was after %s', async (mishap, status) => {
  const { space, file, before } = await secondEdition();
  expect(importWith(space, file, mishap, 'can-a-tug-pass.mdx').status).toBe(status);
  expect(space.snapshot()).toEqual(before);
});

it('leaves no content folder after a first import is interrupted', () => {
  const space = workspace();
  expect(importWith(space, space.write('faq.txt', FIRST), signal('SIGINT'), 'barges').status).toBe(130);
  expect(Object.keys(space.snapshot())).toEqual(['faq.txt']);
});

it('undoes a killed import on the next run', async () => {
  const { space, file, before } = await secondEdition();
  expect(importWith(space, file, signal('SIGKILL'), 'can-a-tug-pass.mdx').signal).toBe('SIGKILL');
  expect(loadFolder(space.content).casebook.rulings).toHaveLength(3);
  const { notices, files } = await space.run(space.write('faq.txt', FIRST));
  expect([notices.join(), files]).toEqual([expect.stringContaining('undone'), []]);
  expect(space.snapshot()).toEqual({ ...before, 'faq.txt': FIRST });
});
