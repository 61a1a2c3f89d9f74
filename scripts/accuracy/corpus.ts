/** Reads a folder of labelled documents. tests/importer/corpus/README.md gives the format. */
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { z } from 'zod';
import { InputError } from '../../src/core/problem.ts';

export const OWN_CORPUS = path.join(import.meta.dirname, '../../tests/importer/corpus');
const HINT = 'tests/importer/corpus/README.md describes labels.tsv and expected.tsv.';

const words = z.string().default('');
const labelSchema = z.object({
  file: z.string(),
  kind: z.enum(['ruling', 'never']),
  subject: words,
  verdict: z.string().min(1),
  end: words,
  next: words,
});
const rangeSchema = z.object({ file: z.string(), fewest: z.coerce.number(), most: z.coerce.number() });

export type Label = z.output<typeof labelSchema>;

export interface LabelledDocument {
  name: string;
  file: string;
  labels: Label[];
  /** The range of entries that a sensible split gives. */
  fewest: number;
  most: number;
}

function readRows<Row>(file: string, schema: z.ZodType<Row>): Row[] {
  if (!existsSync(file)) throw new InputError(`${file} does not exist.`, HINT);
  const rows = parse<{ record: unknown; info: { lines: number } }>(readFileSync(file), {
    delimiter: '\t',
    quote: false,
    columns: true,
    bom: true,
    info: true,
    relaxColumnCount: true,
    skipEmptyLines: true,
  });
  return rows.map(({ record, info }) => {
    const { data, error } = schema.safeParse(record);
    if (!error) return data;
    const faults = error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`);
    throw new InputError(`${file}:${info.lines}: ${faults.join('; ')}`, HINT);
  });
}

/** The documents that have labels, by name. */
export function readCorpus(folder: string): LabelledDocument[] {
  const labels = Map.groupBy(readRows(path.join(folder, 'labels.tsv'), labelSchema), ({ file }) => file);
  const expected = path.join(folder, 'expected.tsv');
  const ranges = new Map(readRows(expected, rangeSchema).map((range) => [range.file, range]));
  return [...labels.keys()].sort().map((name) => {
    const [range, file] = [ranges.get(name), path.join(folder, name)];
    if (!range) throw new InputError(`${expected} has no row for ${name}.`, HINT);
    if (!existsSync(file)) throw new InputError(`${file} is labelled but does not exist.`, HINT);
    return { ...range, name, file, labels: labels.get(name) ?? [] };
  });
}
