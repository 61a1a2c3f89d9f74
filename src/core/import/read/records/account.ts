/** What a file of records holds besides its rulings, in a few lines however large it is. */
import { counted } from '../../../../model/counted.ts';
import { shorten, shortList } from '../../prose.ts';
import type { LeftOut } from '../../types.ts';
import type { Columns } from './columns.ts';
import { valuesOf } from './drafts.ts';
import { SITE_ADDRESS } from './field.ts';
import type { Row, Table } from './tables.ts';

export function fieldPath({ name }: Table, field: string): string {
  return name ? `${name}.${field}` : field;
}

/** Unanswered questions are listed one by one, since the keeper may want to answer them. */
export function emptyRows(rows: Row[], columns: Columns): LeftOut[] {
  const asks = (row: Row): boolean => valuesOf(row, columns.question).length > 0;
  const textOf = (row: Row): string => [...row.cells.values()].flat().join(' – ');
  const [asked, rest] = [rows.filter(asks), rows.filter((row) => !asks(row) && row.cells.size > 0)];
  const summary = {
    line: rest[0]?.line ?? 1,
    reason: `${counted(rest.length, 'row')} with no ruling`,
    text: shortList(
      rest.map((row) => shorten(textOf(row), 80)),
      '; ',
    ),
  };
  return [
    ...asked.map((row) => ({ line: row.line, reason: 'a question with no answer', text: textOf(row) })),
    ...(rest.length > 0 ? [summary] : []),
  ];
}

export function joinAddresses(leftOut: LeftOut[]): LeftOut[] {
  const addresses = leftOut.filter(({ reason }) => reason === SITE_ADDRESS);
  const text = shortList([...new Set(addresses.map((item) => item.text))]);
  const summary = addresses.slice(0, 1).map((first) => ({ ...first, text }));
  return [...leftOut.filter(({ reason }) => reason !== SITE_ADDRESS), ...summary];
}

export function unusedFields(
  tables: Table[],
  chosen: Map<Table, Columns>,
  naming: Map<Row, string>,
): LeftOut[] {
  const totals = new Map<string, number>();
  let line = Infinity;
  for (const table of tables) {
    const { id: _id, ...columns } = chosen.get(table) ?? { id: [] };
    const used = new Set(Object.values(columns).flat());
    for (const row of table.rows) {
      for (const [field, texts] of row.cells) {
        if (used.has(field) || naming.get(row) === field || texts.length === 0) continue;
        const path = fieldPath(table, field);
        totals.set(path, (totals.get(path) ?? 0) + 1);
        line = Math.min(line, row.line);
      }
    }
  }
  const text = shortList([...totals].map(([path, total]) => `${path} (${total})`));
  return totals.size > 0
    ? [{ line, reason: `${counted(totals.size, 'field')} not used, with the number of values in each`, text }]
    : [];
}
