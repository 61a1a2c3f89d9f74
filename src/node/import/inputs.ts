/** What the keeper named → the documents to read: files, the files in folders, and standard input. */
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../../core/problem.ts';
import { limitSize } from '../../core/import/limits.ts';
import { STANDARD_INPUT } from '../../core/import/merge/source.ts';
import { isImportable } from '../../core/import/read/index.ts';
import type { Input } from '../../core/import/types.ts';

export interface Listing {
  /** `folder` is the folder that the keeper named, for a file that was found in one. */
  files: { file: string; folder?: string }[];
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

function walk(folder: string, content: string, skipped: string[]): string[] {
  if (realPath(folder) === content) return [];
  const found = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !CLUTTER.test(name));
  return found
    .sort((a, b) => compare(a.name, b.name))
    .flatMap((item) => {
      const file = path.join(folder, item.name);
      if (item.isDirectory()) return walk(file, content, skipped);
      if (item.isFile() && isImportable(file)) return file;
      skipped.push(file);
      return [];
    });
}

/** Links inside a folder are not followed, and the content folder is never read as a document. */
export function listInputs(names: readonly string[], content: string): Listing {
  const skipped: string[] = [];
  const files = names.flatMap((name) => {
    if (name !== '-' && !existsSync(name))
      throw new InputError(`There is no file ${name}.`, 'Check its name and folder.');
    if (name === '-' || !statSync(name).isDirectory()) return { file: name };
    const found = walk(name, realPath(content), skipped);
    if (found.length > 0) return found.map((file) => ({ file, folder: path.resolve(name) }));
    throw new InputError(`${name} holds no documents to import.`, 'Name a document, or a folder of them.');
  });
  return { skipped, files: [...new Map(files.map((item) => [path.resolve(item.file), item])).values()] };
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
