/** Builds lists and tables a line at a time, for formats that have only lines. */
import type { List, Paragraph, PhrasingContent, Table } from 'mdast';
import { atLine } from '../tree.ts';
import type { Block } from '../types.ts';

/** A bullet has no `number`. A number that does not follow the last one starts a new list. */
export function addItem(
  blocks: Block[],
  content: Paragraph[],
  number: string | undefined,
  line: number,
): void {
  const start = number ? Number(number) : null;
  const last = blocks.at(-1);
  const joins =
    last?.type === 'list' &&
    (start === null ? !last.ordered : (last.start ?? NaN) + last.children.length === start);
  const list = joins
    ? last
    : atLine<List>({ type: 'list', ordered: start !== null, start, spread: false, children: [] }, line);
  if (!joins) blocks.push(list);
  list.children.push(atLine({ type: 'listItem', spread: false, children: content }, line));
}

export function addRow(blocks: Block[], cells: PhrasingContent[][], line: number): void {
  const last = blocks.at(-1);
  const joins = last?.type === 'table' && last.children[0]?.children.length === cells.length;
  const table = joins ? last : atLine<Table>({ type: 'table', children: [] }, line);
  if (!joins) blocks.push(table);
  const children = cells.map((cell) => ({ type: 'tableCell' as const, children: cell }));
  table.children.push(atLine({ type: 'tableRow', children }, line));
}
