/** What the keeper named → the documents to read: files, the files in folders, and standard input. */
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../../model/problem.ts';
import { MAX_FILE_BYTES } from '../../core/import/limits.ts';
import { isImportable } from '../../core/import/read/index.ts';
import type { Input } from '../../core/import/types.ts';

export const STANDARD_INPUT = 'standard input';

export interface Inputs {
  files: string[];
  /** Files in a named folder that are of no format that can be imported. */
  skipped: string[];
}

/** Hidden files, Word's lock files, editors' backups and the like. */
const CLUTTER = /^\.|^~\$|~$|^(?:node_modules|__MACOSX|thumbs\.db|desktop\.ini)$/i;
const { compare } = new Intl.Collator('en', { numeric: true });

function realPath(file: string): string {
  try {
    return realpathSync(file);
  } catch {
    return path.resolve(file);
  }
}

function walk(folder: string, content: string, inputs: Inputs): void {
  if (realPath(folder) === content) return;
  const found = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !CLUTTER.test(name));
  for (const item of found.sort((a, b) => compare(a.name, b.name))) {
    const file = path.join(folder, item.name);
    if (item.isDirectory()) walk(file, content, inputs);
    else if (item.isFile() && isImportable(file)) inputs.files.push(file);
    else inputs.skipped.push(file);
  }
}

/** Links inside a folder are not followed, and the content folder is never read as a document. */
export function listInputs(names: readonly string[], content: string): Inputs {
  const inputs: Inputs = { files: [], skipped: [] };
  for (const name of names) {
    const stats = name === '-' ? undefined : statSync(name, { throwIfNoEntry: false });
    if (!stats && name !== '-')
      throw new InputError(`There is no file ${name}.`, 'Check its name and folder.');
    const before = inputs.files.length;
    if (stats?.isDirectory()) walk(name, realPath(content), inputs);
    else inputs.files.push(name);
    if (inputs.files.length === before)
      throw new InputError(`${name} holds no documents to import.`, 'Name a document, or a folder of them.');
  }
  return { ...inputs, files: [...new Map(inputs.files.map((file) => [path.resolve(file), file])).values()] };
}

function limitSize(name: string, size: number): void {
  if (size <= MAX_FILE_BYTES) return;
  const cause = `${name} is over the limit of ${MAX_FILE_BYTES / 1e6} MB.`;
  throw new InputError(cause, 'Split it into smaller files.');
}

async function readStandardInput(): Promise<Buffer> {
  if (process.stdin.isTTY)
    throw new InputError('Nothing is piped to standard input.', 'Pipe a document in, or name a file.');
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    limitSize(STANDARD_INPUT, (size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readInput(file: string): Promise<Input> {
  if (file === '-') return { name: STANDARD_INPUT, bytes: await readStandardInput() };
  const stats = statSync(file);
  if (!stats.isFile()) throw new InputError(`${file} is not a file.`, 'To read from a pipe, give "-".');
  limitSize(file, stats.size);
  return { name: file, bytes: readFileSync(file) };
}
