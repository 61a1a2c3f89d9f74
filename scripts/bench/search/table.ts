// Reads a file of questions: a heading row, then cells with tabs between. Quotation marks are only text.
import { readFileSync, statSync } from 'node:fs';
import { InputError, type Place } from '../../../src/core/problem.ts';

export interface Table {
  headings: string[];
  rows: { place: Place; cells: string[] }[];
}

export function readTable(file: string): Table {
  if (!isFile(file)) throw new InputError(`There is no file at ${file}.`, 'Name a .tsv file of questions.');
  const [head, ...rest] = readFileSync(file, 'utf8')
    .split('\n')
    .map((text, at) => ({
      place: { file, line: at + 1 },
      cells: text.split('\t').map((cell) => cell.trim()),
    }));
  const rows = rest.filter(({ cells }) => cells.some(Boolean));
  if (!head || rows.length === 0)
    throw badRow({ file, line: 1 }, 'There are no questions under the heading row.', 'Write one a line.');
  return { headings: head.cells.map((cell) => cell.toLowerCase()), rows };
}

export function isFile(file: string): boolean {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
}

export function badRow({ file, line }: Place, cause: string, hint: string): InputError {
  return new InputError(`${file}:${line}: ${cause}`, hint);
}
