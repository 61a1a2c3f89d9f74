/** CSV, XLSX, JSON and YAML → rulings. Each format becomes tables, and the rest is shared. */
import { limitRulings } from '../../limits.ts';
import type { Draft, Input, LeftOut, Reading, Steering } from '../../types.ts';
import { textOfFile } from '../clean-text.ts';
import { emptyRows, joinAddresses, unusedFields } from './account.ts';
import { chooseTables, quoted } from './choose.ts';
import type { Columns } from './columns.ts';
import { Context } from './context.ts';
import { draftsOf, valuesOf } from './drafts.ts';
import { roleOf, sameName, type FieldNames } from './names.ts';
import { tableOfSheet } from './sheet.ts';
import { BARE, tablesIn, type Table } from './tables.ts';

type Format = 'csv' | 'xlsx' | 'json' | 'yaml';

/** Data copied from a page or chat comes with a code fence and non-breaking spaces. */
function asTyped(text: string): string {
  return text.replace(/^```\w*(\n[^]*\n)```\s*$/, '$1').replaceAll('\u00A0', ' ');
}

async function readTables(
  format: Format,
  { name, bytes }: Input,
  fields: FieldNames,
  leftOut: LeftOut[],
): Promise<Table[]> {
  if (format === 'xlsx') {
    const sheets = await (await import('./xlsx.ts')).readXlsx(name, bytes);
    return sheets.map(([sheet, rows]) => tableOfSheet(name, sheet, rows, fields, leftOut));
  }
  const text = textOfFile(name, bytes);
  if (format === 'csv')
    return [tableOfSheet(name, '', (await import('./csv.ts')).readCsv(name, text, fields), fields, leftOut)];
  const read =
    format === 'json' ? (await import('./json.ts')).readJson : (await import('./yaml.ts')).readYaml;
  return tablesIn(read(name, asTyped(text)), fields).map((table) => {
    if (!table.rows.every(({ cells }) => cells.has('column 1'))) return table;
    // A list of lists is a sheet, and may have a header.
    const grid = table.rows.map(({ line, cells }) => ({
      line,
      cells: [...cells.values()].map(([cell = '']) => cell),
    }));
    return table.rows.some(({ keys }) => keys.length > 0)
      ? table
      : tableOfSheet(name, table.name, grid, fields, leftOut);
  });
}

function inferences(columns: Columns, fields: FieldNames): string[] {
  return (['question', 'answer', 'subject', 'date'] as const).flatMap((flag) => {
    const names = columns[flag].filter(
      (name) => !roleOf(name) && name !== BARE && !sameName(name, fields[flag]),
    );
    return names.length > 0
      ? [`Going by its content, ${quoted(names)} is the ${flag}. Say otherwise with --${flag}-field.`]
      : [];
  });
}

/** A name above every ruling and its card, such as a set's, is the document's title and no keyword. */
function takeTitle(drafts: Draft[]): string | undefined {
  const title = drafts[0]?.path[0]?.text;
  if (!drafts.every(({ path }) => path.length > 1 && path[0]?.text === title)) return undefined;
  for (const draft of drafts) draft.path = draft.path.slice(1);
  return title;
}

export async function readRecords(format: Format, input: Input, steering: Steering = {}): Promise<Reading> {
  const fields: FieldNames = Object.fromEntries(
    Object.entries(steering.fields ?? {}).map(([name, meaning]) => [meaning, name]),
  );
  const leftOut: LeftOut[] = [];
  const tables = await readTables(format, input, fields, leftOut);
  const chosen = chooseTables(input.name, tables, fields);
  const answered = [...chosen].flatMap(([{ rows }, { answer }]) =>
    rows.filter((row) => valuesOf(row, answer).length > 0),
  );
  limitRulings(input.name, answered.length);

  const context = new Context(tables, fields);
  const results = [...chosen].map(([table, columns]) => ({
    columns,
    ...draftsOf(table, columns, context, leftOut),
  }));
  const drafts = results.flatMap((result) => result.drafts);
  if (format !== 'xlsx') drafts.sort((a, b) => a.line - b.line);
  const title = takeTitle(drafts);
  return {
    tree: { type: 'root', children: [] },
    drafts,
    leftOut: [
      ...joinAddresses(leftOut),
      ...results.flatMap(({ empty, columns }) => emptyRows(empty, columns)),
      ...unusedFields(tables, chosen, context.used),
    ],
    notices: [...new Set(results.flatMap(({ columns }) => inferences(columns, fields)))],
    ...(title && { title }),
  };
}
