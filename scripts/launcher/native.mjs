// On a Node before 20.19, npm leaves out the native halves of Astro's compiler and bundler without a word.
// An installed Casebook never writes to node_modules, so it keeps what is missing in its cache.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire, findPackageJSON } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { withLock } from './lock.mjs';
import { cacheFolder, run } from './node.mjs';

const NATIVE = new RegExp(`^@[^/]+/[^/]*binding-${process.platform}-${process.arch}[^/]*$`);
// Worked out now, because a build changes the working folder.
const cache = path.resolve(cacheFolder(), 'native');

/** @type {import('node:module').ResolveHookSync} */
export function resolveNative(specifier, context, next) {
  try {
    return next(specifier, context);
  } catch (fault) {
    const name = specifier.replace(/\/package\.json$/, '');
    const version = NATIVE.test(name) && context.parentURL && wantedVersion(name, context.parentURL);
    if (!version) throw fault;
    const folder = path.join(fetched(name, version), 'node_modules', name);
    const manifest = path.join(folder, 'package.json');
    const file = name === specifier ? createRequire(manifest).resolve(folder) : manifest;
    return { url: pathToFileURL(file).href, shortCircuit: true };
  }
}

/**
 * @param {string} name
 * @param {string} importer the address of the module that asks for it
 * @returns {string | undefined}
 */
function wantedVersion(name, importer) {
  const manifest = findPackageJSON(importer);
  return manifest && JSON.parse(readFileSync(manifest, 'utf8')).optionalDependencies?.[name];
}

/**
 * @param {string} name
 * @param {string} version
 * @returns {string} The folder that it is installed in.
 */
function fetched(name, version) {
  const folder = path.join(cache, `${name}-${version}`.replace(/[^\w.-]/g, '_'));
  const marker = path.join(folder, '.ready');
  if (existsSync(marker)) return folder;
  withLock(folder, () => {
    if (existsSync(marker)) return;
    console.error(`npm left out ${name}, which the build needs. Fetching it into ${folder}.`);
    mkdirSync(folder, { recursive: true });
    const flags = ['--no-save', '--no-audit', '--ignore-scripts', '--prefer-offline', '--prefix', folder];
    if (run(['npm', 'install', ...flags, `${name}@${version}`], { stdio: ['ignore', 2, 2] }) !== 0) {
      console.error('That did not work. Install Node 24, delete node_modules and run "npm install" again.');
      process.exit(1);
    }
    writeFileSync(marker, '');
  });
  return folder;
}
