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
const OUTGOING = '.casebook-outgoing';
/** A keeper may publish by committing the output folder. */
const KEPT = new Set(['.git', 'CNAME', '.nojekyll', '.DS_Store']);

function isSpared(name: string): boolean {
  return KEPT.has(name) || name === INCOMING || name === OUTGOING;
}

/** Refuses a folder that holds someone else's files. */
export function checkOutput(out: string): void {
  const stats = statSync(out, { throwIfNoEntry: false });
  if (!stats || existsSync(path.join(out, MARKER))) return;
  if (stats.isDirectory() && readdirSync(out).every(isSpared)) return;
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

/**
 * Replaces the site in `out`. The slow work, copying and deleting, is done before and after a few renames,
 * so that a build that is killed leaves the old site or the new one. `out` itself may be a mount point, and stays.
 */
export function replaceOutput(built: string, out: string): void {
  checkOutput(out);
  const [incoming, outgoing] = [path.join(out, INCOMING), path.join(out, OUTGOING)];
  const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true });
  try {
    remove(incoming);
    mkdirSync(out, { recursive: true });
    move(built, incoming);
  } catch (fault) {
    if (existsSync(incoming)) remove(incoming);
    throw new InputError(
      `Could not write to ${out}: ${(fault as Error).message}.`,
      'Nothing was changed. Check that it is a folder you may write to, and that the disk has room.',
    );
  }
  remove(outgoing);
  mkdirSync(outgoing);
  renameSync(path.join(incoming, MARKER), path.join(out, MARKER));
  for (const name of readdirSync(out).filter((name) => !isSpared(name) && name !== MARKER))
    renameSync(path.join(out, name), path.join(outgoing, name));
  for (const name of readdirSync(incoming)) renameSync(path.join(incoming, name), path.join(out, name));
  remove(incoming);
  remove(outgoing);
}

function move(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch {
    // The temporary folder is on another disk.
    cpSync(from, to, { recursive: true });
  }
}

/** The base path that the site in `out` was built for. */
export function builtBase(out: string): string {
  const marker = path.join(out, MARKER);
  if (!existsSync(marker))
    throw new InputError(`There is no built site in ${out}.`, 'Run "casebook build" first.');
  if ([INCOMING, OUTGOING].every((name) => existsSync(path.join(out, name))))
    throw new InputError(`A build into ${out} was cut short.`, 'Run "casebook build" again.');
  return (JSON.parse(readFileSync(marker, 'utf8')) as { base: string }).base;
}
