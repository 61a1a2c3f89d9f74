/** Writes all of an import's files, or none: they are staged, listed in a journal, and then renamed into place. */
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { decodeText } from '../../core/decode.ts';
import { InputError } from '../../core/problem.ts';
import type { Change, Progress } from '../../core/import/merge/state.ts';
import { breathe } from './progress.ts';
import { contentHash, removeIfEmpty, rollBack, STAGE, type Journal } from './journal.ts';

const BATCH = 200;

function put(file: string, data: string | Uint8Array): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, data);
}

/** Gives the hash of what was staged. A replacement keeps the file's byte order mark, line ends and mode. */
function stageFile(root: string, { file, text, bytes, replaces }: Change): string {
  const [target, staged] = [path.join(root, file), path.join(root, STAGE, 'new', file)];
  if (replaces === undefined) {
    put(staged, bytes ?? text);
    return contentHash(bytes ?? text);
  }
  const before = readFileSync(target);
  if (decodeText(before) !== replaces) throw new Error(`${file} was changed during the import`);
  const bom = before.subarray(0, 3).toString() === '\uFEFF' ? '\uFEFF' : '';
  const data = bom + (before.includes('\r') ? text.replaceAll('\n', '\r\n') : text);
  const backup = path.join(root, STAGE, 'old', file);
  put(backup, before);
  put(staged, data);
  for (const copy of [backup, staged]) chmodSync(copy, statSync(target).mode);
  return contentHash(data);
}

/** Innermost first. */
function missingFolders(folder: string): string[] {
  return existsSync(folder) ? [] : [folder, ...missingFolders(path.dirname(folder))];
}

async function writeAll(root: string, changes: readonly Change[], progress: Progress): Promise<void> {
  const stage = path.join(root, STAGE);
  writeFileSync(path.join(stage, 'pid'), String(process.pid));
  const files: Journal['files'] = [];
  const folders = new Set<string>();
  // A new folder, such as a whole new game, arrives in one rename.
  const moves = new Map<string, boolean>();
  for (const [done, change] of changes.entries()) {
    files.push([change.file, stageFile(root, change)]);
    const missing = missingFolders(path.dirname(path.join(root, change.file))).map((folder) =>
      path.relative(root, folder),
    );
    for (const folder of missing) folders.add(folder);
    moves.set(missing.at(-1) ?? change.file, change.replaces === undefined);
    if (done % BATCH > 0) continue;
    progress('Writing', done, changes.length);
    await breathe();
  }
  const journal: Journal = { files, folders: [...folders].sort((a, b) => b.length - a.length) };
  for (const [file, isNew] of moves)
    if (isNew && existsSync(path.join(root, file))) throw new Error(`${file} is in the way`);
  writeFileSync(path.join(stage, 'draft'), JSON.stringify(journal));
  renameSync(path.join(stage, 'draft'), path.join(stage, 'journal'));
  for (const file of moves.keys()) renameSync(path.join(stage, 'new', file), path.join(root, file));
  await breathe();
  // Without the journal, clearing the stage undoes nothing.
  rmSync(path.join(stage, 'journal'));
}

export async function commit(
  directory: string,
  changes: readonly Change[],
  progress: Progress,
): Promise<void> {
  if (changes.length === 0) return;
  const root = path.resolve(directory);
  const made = missingFolders(root);
  let staging = false;
  const finish = (): void => {
    if (staging) rollBack(root);
    made.forEach(removeIfEmpty);
  };
  // The command answers Ctrl-C and SIGTERM by exiting.
  process.once('exit', finish);
  try {
    mkdirSync(root, { recursive: true });
    mkdirSync(path.join(root, STAGE));
    staging = true;
    await writeAll(root, changes, progress);
  } catch (fault) {
    throw new InputError(
      `Could not write to ${directory}: ${(fault as Error).message}.`,
      'Nothing was changed. Check that it is a folder you may write to, and that the disk has room.',
    );
  } finally {
    process.off('exit', finish);
    finish();
  }
}
