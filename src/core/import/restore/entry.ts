/** A row's values ↔ a ruling's file. Nothing is written that the guard refuses or that would read back otherwise. */
import { MAX_ENTRY_BYTES } from '../../content/limits.ts';
import { splitFrontmatter } from '../../content/frontmatter.ts';
import { readBody } from '../../markdown/body.ts';
import { explain } from '../../content/schema/explain.ts';
import { rulingSchema } from '../../content/schema/ruling.ts';
import { readYaml } from '../../content/yaml/read.ts';
import { byteLength } from '../limits.ts';
import { editHead } from '../merge/edit-entry.ts';
import { entryFile } from '../merge/mdx.ts';
import { cell } from './read.ts';
import { FIELDS, HEAD_FIELDS, textOf, withMargins, withoutMargins } from './rows.ts';
import type { Entry, Field, Margins, Row } from './rows.ts';

/** Why one row is left out. The others are still imported. */
export class Refusal extends Error {}

function given(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(given).filter((item) => item !== undefined);
  if (typeof value === 'number') return String(value);
  return value === null || (typeof value === 'string' && value.trim() === '') ? undefined : value;
}

export function entryOfRow(row: Row): Entry {
  const head = Object.fromEntries(HEAD_FIELDS.map((field) => [field, given(row[field])]));
  const { data, error } = rulingSchema.safeParse(head, { reportInput: true });
  const causes = error?.issues.flatMap((issue) => explain(issue, rulingSchema)).map(({ cause }) => cause);
  if (!data) throw new Refusal(causes?.join(' '));
  if (typeof (row.body ?? '') !== 'string') throw new Refusal('"body" must be text.');
  return { ...data, body: withoutMargins(cell(row, 'body')).body };
}

export function entryOfFile(text: string): Entry | undefined {
  const parts = splitFrontmatter(text);
  const head = parts && readYaml(parts.yaml, { file: '', line: 1 }, rulingSchema).data;
  return parts && head && { ...head, body: withoutMargins(parts.body).body };
}

export function newFile({ body, status, ...head }: Entry, margins: Margins): string {
  const written: Row = { ...head, status: status === 'current' ? undefined : status };
  const ordered = Object.fromEntries(HEAD_FIELDS.map((field) => [field, written[field]]));
  return entryFile(ordered, '').slice(0, -1) + withMargins(body, margins);
}

/** Keeps the other fields, and the comments. */
export function editedFile(file: string, text: string, entry: Entry, fields: readonly Field[]): string {
  const parts = splitFrontmatter(text) ?? { yaml: '', body: text };
  const head = fields
    .filter((field) => field !== 'body')
    .map((field) => [field, [entry[field] ?? []].flat().map(String)] as const);
  const yaml = editHead(file, parts.yaml, Object.fromEntries(head));
  const body = withMargins(entry.body, withoutMargins(parts.body).margins);
  return `---\n${yaml}---\n${body}`;
}

/** Gives the paths of the pictures that it shows. */
export function vet(text: string, entry: Entry, id: string): string[] {
  if (byteLength(text) > MAX_ENTRY_BYTES) throw new Refusal(`It is over ${MAX_ENTRY_BYTES / 1000} kB.`);
  const read = /[\0\r]/.test(text) ? undefined : entryOfFile(text);
  if (!read || FIELDS.some((field) => textOf(read[field]) !== textOf(entry[field])))
    throw new Refusal('It has characters that a ruling cannot hold.');
  const { faults, images } = readBody(entry.body, id);
  const [fault] = faults;
  if (fault) throw new Refusal(`Line ${fault.line} of its body: ${fault.cause} ${fault.hint}`);
  return images.map(({ path }) => path);
}
