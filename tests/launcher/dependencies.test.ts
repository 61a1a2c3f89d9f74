import { execFile, spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { folderWith, writeFiles } from '../support/content.ts';

/** A checkout with one dependency, and a stand-in npm that notes each run and then does `script`. */
function checkout(script: string) {
  const root = folderWith({
    'package-lock.json': JSON.stringify({ packages: { 'node_modules/a': { version: '1.0.0' } } }),
    'bin/npm': `#!/bin/sh\necho "$1" >> runs\n${script}`,
  });
  chmodSync(path.join(root, 'bin/npm'), 0o755);
  const launch = () =>
    promisify(execFile)(
      process.execPath,
      [
        '-e',
        `import('./scripts/launcher/dependencies.mjs').then((launcher) => launcher.ensureDependencies(process.argv[1], process.env))`,
        root,
      ],
      { env: { PATH: `${path.join(root, 'bin')}:/usr/bin:/bin` } },
    );
  const isLocked = () => existsSync(path.join(root, 'node_modules.lock'));
  return { root, launch, isLocked, runs: () => readFileSync(path.join(root, 'runs'), 'utf8') };
}

const INSTALL = 'mkdir -p node_modules/a && cp package-lock.json node_modules/.package-lock.json';

test('of two launchers that start at once, one installs and the other waits for it', async () => {
  const { root, launch, runs, isLocked } = checkout(`until [ -e go ]; do sleep 0.1; done\n${INSTALL}`);
  const both = [launch(), launch()];
  let said = '';
  for (const { child } of both) child.stderr!.on('data', (text) => (said += text));
  try {
    await expect.poll(() => said).toContain('Waiting for another Casebook');
  } finally {
    writeFiles(root, { go: '' });
  }
  await Promise.all(both);
  expect([runs(), isLocked()]).toEqual(['ci\n', false]);
});

test('the lock of a launcher that was killed is taken over', async () => {
  const { root, launch, runs } = checkout(INSTALL);
  writeFiles(root, { 'node_modules.lock': String(spawnSync(process.execPath, ['--version']).pid) });
  await launch();
  expect(runs()).toBe('ci\n');
});

test('a failed install says so, and leaves no lock', async () => {
  const { launch, isLocked } = checkout('exit 1');
  await expect(launch()).rejects.toThrow('could not be installed');
  expect(isLocked()).toBe(false);
});
