import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { withLock } from './lock.mjs';
import { run } from './node.mjs';

/** @typedef {{ version?: string, optional?: boolean, os?: string[], cpu?: string[] }} LockedPackage */

/**
 * Installs a checkout's dependencies if any is missing or out of date. An installed copy of the package
 * gets its dependencies from npm, and is never written to.
 * @param {string} root
 * @param {NodeJS.ProcessEnv} env
 */
export function ensureDependencies(root, env) {
  const wanted = lockedPackages(path.join(root, 'package-lock.json'));
  if (!wanted || root.split(path.sep).includes('node_modules')) return;
  if (isInstalled(root, wanted)) return;
  withLock(path.join(root, 'node_modules'), () => {
    if (isInstalled(root, wanted)) return;
    console.error('Installing dependencies with "npm ci".');
    if (
      run(['npm', 'ci', '--include=dev', '--include=optional'], {
        cwd: root,
        env,
        stdio: ['ignore', 2, 2],
      }) === 0
    )
      return;
    console.error('The dependencies could not be installed. See what npm says above.');
    process.exit(1);
  });
}

/**
 * @param {string} root
 * @param {Record<string, LockedPackage>} wanted
 * @returns {boolean}
 */
function isInstalled(root, wanted) {
  const installed = lockedPackages(path.join(root, 'node_modules/.package-lock.json')) ?? {};
  return Object.entries(wanted).every(
    ([name, locked]) =>
      name === '' ||
      !isNeededHere(name, locked) ||
      (installed[name]?.version === locked.version && existsSync(path.join(root, name))),
  );
}

/**
 * Native builds count too: an older Node's npm leaves them out without a word.
 * @param {string} name
 * @param {LockedPackage} locked
 * @returns {boolean}
 */
function isNeededHere(name, { optional, os, cpu }) {
  if (!optional) return true;
  if (!os?.includes(process.platform) || !cpu?.includes(process.arch)) return false;
  return process.platform !== 'linux' || (!name.includes('musl') && !existsSync('/etc/alpine-release'));
}

/**
 * @param {string} lockFile
 * @returns {Record<string, LockedPackage> | undefined}
 */
function lockedPackages(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : undefined;
}
