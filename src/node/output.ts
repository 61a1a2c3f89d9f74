import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { InputError } from '../core/problem.ts';

/** Marks a folder as one that a build made, and so may replace. It also tells `preview` the base path. */
const MARKER = '.casebook-site.json';
const INCOMING = '.casebook-incoming';
/** A keeper may publish by committing the output folder. */
const KEPT = new Set(['.git', 'CNAME', '.nojekyll', '.DS_Store']);

/** Refuses a folder that holds someone else's files. */
export function checkOutput(out: string): void {
  const stats = statSync(out, { throwIfNoEntry: false });
  if (!stats || existsSync(path.join(out, MARKER))) return;
  if (stats.isDirectory() && readdirSync(out).every((name) => KEPT.has(name) || name === INCOMING)) return;
  throw new InputError(
    `${out} holds files that Casebook did not build.`,
    'Give --out a new or empty folder.',
  );
}

/** Refuses an `out` that holds the content, which replacing the site would delete. */
export function checkApart(content: string, out: string): void {
  if (!existsSync(out)) return;
  const withSlash = (folder: string): string => path.join(realpathSync(folder), path.sep);
  if (withSlash(content).startsWith(withSlash(out)))
    throw new InputError(`${out} holds the content folder.`, 'Give --out a folder of its own.');
}

export function markBuilt(folder: string, base: string): void {
  writeFileSync(path.join(folder, MARKER), `${JSON.stringify({ base })}\n`);
}

/** Replaces the site in `out`. The old one stays until the new one is all there beside it. */
export function replaceOutput(built: string, out: string): void {
  checkOutput(out);
  const incoming = path.join(out, INCOMING);
  rmSync(incoming, { recursive: true, force: true });
  mkdirSync(out, { recursive: true });
  try {
    renameSync(built, incoming);
  } catch {
    // The temporary folder is on another disk.
    cpSync(built, incoming, { recursive: true });
  }
  cpSync(path.join(incoming, MARKER), path.join(out, MARKER));
  for (const name of readdirSync(out)) {
    if (!KEPT.has(name) && name !== INCOMING && name !== MARKER)
      rmSync(path.join(out, name), { recursive: true });
  }
  for (const name of readdirSync(incoming)) renameSync(path.join(incoming, name), path.join(out, name));
  rmSync(incoming, { recursive: true });
}

/** The base path that the site in `out` was built for. */
export function builtBase(out: string): string {
  const marker = path.join(out, MARKER);
  if (!existsSync(marker))
    throw new InputError(`There is no built site in ${out}.`, 'Run "casebook build" first.');
  return (JSON.parse(readFileSync(marker, 'utf8')) as { base: string }).base;
}
