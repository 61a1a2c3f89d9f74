// Finds a Node that Astro can run on. It has no dependencies, and must itself run on an old Node.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { withLock } from './lock.mjs';

const OLDEST = [22, 23, 4];
const FALLBACK_PACKAGE = 'node@24.16.0';
const windows = process.platform === 'win32';

/**
 * Odd-numbered releases are short-lived, and Node 23 lacks parts that 22 later gained.
 * @param {string} version such as "20.20.2"
 * @returns {boolean}
 */
export function isNewEnough(version) {
  const parts = version.replace(/^v/, '').split('.').map(Number);
  const difference = OLDEST.map((oldest, at) => (parts[at] ?? 0) - oldest).find((step) => step !== 0) ?? 0;
  return difference >= 0 && parts[0] !== 23;
}

/** @typedef {{ name: string, folder: string, binary: string, command: (folder: string) => [string, ...string[]] }} Supplier */

/** @type {Supplier[]} */
const SUPPLIERS = [
  {
    name: 'conda-forge',
    folder: 'node-24-conda',
    binary: windows ? 'node.exe' : 'bin/node',
    command: (folder) => ['micromamba', 'create', '-y', '-q', '-p', folder, '-c', 'conda-forge', 'nodejs=24'],
  },
  {
    name: `npm (${FALLBACK_PACKAGE}, a community build)`,
    folder: 'node-24-npm',
    binary: `node_modules/node/bin/node${windows ? '.exe' : ''}`,
    command: (folder) => [
      'npm',
      'install',
      '--no-save',
      '--ignore-scripts=false',
      '--prefix',
      folder,
      FALLBACK_PACKAGE,
    ],
  },
];

/** @returns {string} Where the launcher keeps what it fetches. */
export function cacheFolder() {
  return (
    process.env.CASEBOOK_CACHE ??
    path.join(process.env.XDG_CACHE_HOME ?? path.join(homedir(), '.cache'), 'casebook')
  );
}

/** @returns {string} The running Node if it is new enough, or else a cached one, fetched if need be. */
export function findNode() {
  if (isNewEnough(process.versions.node)) return process.execPath;
  const cache = cacheFolder();
  const candidates = SUPPLIERS.map((supplier) => {
    const folder = path.resolve(cache, supplier.folder);
    // The marker is written last, so that an interrupted download is fetched again.
    return {
      ...supplier,
      folder,
      binary: path.join(folder, supplier.binary),
      marker: path.join(folder, '.ready'),
    };
  });
  const cached = () =>
    candidates.find(({ binary, marker }) => existsSync(marker) && existsSync(binary))?.binary;
  return cached() ?? withLock(path.join(cache, 'node'), () => cached() ?? fetchNode(candidates, cache));
}

/**
 * @param {(Supplier & { marker: string })[]} candidates with whole paths
 * @param {string} cache
 * @returns {string}
 */
function fetchNode(candidates, cache) {
  console.error(`Casebook needs Node ${OLDEST.join('.')} or later, and this is ${process.versions.node}.`);
  for (const { name, folder, binary, marker, command } of candidates) {
    console.error(`Fetching Node 24 from ${name} into ${folder}. Your own Node is left as it is.`);
    try {
      rmSync(folder, { recursive: true, force: true });
      mkdirSync(cache, { recursive: true });
    } catch {
      console.error(`Cannot write to ${cache}. Set CASEBOOK_CACHE to a folder of your own.`);
      break;
    }
    // Standard output belongs to the command that was asked for, which may be printing JSON.
    if (run(command(folder), { stdio: ['ignore', 2, 2] }) === 0 && existsSync(binary)) {
      writeFileSync(marker, '');
      return binary;
    }
    console.error('That did not work.');
  }
  console.error('Install Node 24 from https://nodejs.org/ and run the command again.');
  return process.exit(1);
}

/**
 * @param {[string, ...string[]]} command
 * @param {import('node:child_process').SpawnSyncOptions} options
 * @returns {number} The exit status.
 */
export function run([program, ...args], options) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = windows && program === 'npm';
  return spawnSync(program, shell ? args.map((arg) => `"${arg}"`) : args, { shell, ...options }).status ?? 1;
}
