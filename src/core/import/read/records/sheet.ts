/** A grid of cells → a table: finds its header, if it has one, below any title. */
import { InputError } from '../../../problem.ts';
import { endsSentence, words } from '../../prose.ts';
import type { LeftOut } from '../../types.ts';
import { announces, isOpaque, keyOf, namesSomething, rolesOf, type Steered } from './names.ts';
import type { Table } from './tables.ts';

export interface GridRow {
  line: number;
  cells: string[];
}

const HEADER_WITHIN = 20;

const filled = ({ cells }: GridRow): string[] => cells.filter(Boolean);
const isLabel = (cell: string): boolean =>
  cell.length <= 40 && words(cell).length <= 5 && !(endsSentence(cell) && cell.includes(' '));

/** How many cells are known names of fields. A form asks questions in its header, but no header states. */
export function headerScore(row: GridRow, steered: Steered): number {
  const cells = filled(row);
  const known = cells.filter((cell) => rolesOf(cell).length > 0);
  const isForm = cells.some((cell) => keyOf(cell) === 'timestamp') || known.filter(isLabel).length > 2;
  const isHeader = cells.every((cell) => isLabel(cell) || (isForm && !cell.endsWith('.')));
  return cells.filter(steered).length + (isHeader ? known.length : 0);
}

/** The index of the header, and of the first row of data. */
function findHeader(rows: GridRow[], steered: Steered): [header: number | undefined, start: number] {
  const top = rows.slice(0, HEADER_WITHIN);
  const isWide = rows.filter((row) => filled(row).length > 1).length * 4 > rows.length;
  const firstWide = top.findIndex((row) => filled(row).length > 1);
  const first = isWide ? Math.max(0, firstWide) : 0;
  const scores = top.map((row, index) => (index < first ? 0 : headerScore(row, steered)));
  const best = Math.max(...scores);
  const known = scores.indexOf(best);
  if (best > 1 || (best === 1 && (known === first || !isWide))) return [known, known + 1];
  const cells = top[first] ? filled(top[first]) : [];
  const isHeader =
    rows.length > first + 1 && cells.every((cell) => isLabel(cell) && !isOpaque(cell) && !cell.endsWith('?'));
  return isHeader ? [first, first + 1] : [undefined, first];
}

export function tableOfSheet(
  file: string,
  name: string,
  grid: GridRow[],
  steered: Steered,
  leftOut: LeftOut[],
): Table {
  const all = grid.filter(({ cells }) => cells.some(Boolean));
  const [at, start] = findHeader(all, steered);
  const header = at === undefined ? [] : (all[at]?.cells ?? []);
  for (const row of all.slice(0, at ?? start))
    leftOut.push({ line: row.line, reason: 'a title or note above the table', text: filled(row).join(' ') });

  const seen = new Map<string, number>();
  const names = header.map((cell) => {
    const count = seen.set(cell, (seen.get(cell) ?? 0) + 1).get(cell);
    return cell && count !== 1 ? `${cell} ${count}` : cell;
  });
  const above = namesSomething(name) ? [{ text: name, isCard: false }] : [];
  const rows = all
    .slice(start)
    .filter(({ cells }) => cells.some((cell, index) => cell && cell !== header[index]))
    .map(({ line, cells }) => {
      if (at !== undefined && cells.findLastIndex(Boolean) >= header.length) {
        throw new InputError(
          `${file}:${line}: this row has ${cells.length} cells, but the header has ${header.length}.`,
          'Put quotation marks round a cell that holds the separator, or give every column a name.',
        );
      }
      const named = cells.flatMap((cell, index) =>
        cell ? [[names[index] || `column ${index + 1}`, [cell]] as [string, string[]]] : [],
      );
      return { line, above, cells: new Map(named) };
    });
  return { name, rows, announced: announces(name), isSheet: true };
}
