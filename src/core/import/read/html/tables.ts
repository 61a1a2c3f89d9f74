import type { Element } from 'hast';
import type { PhrasingContent, Table, TableCell, TableRow } from 'mdast';
import { atLine } from '../../tree.ts';
import type { Block } from '../../types.ts';
import { descendants, elementsIn, HEADINGS } from './elements.ts';

const WIDEST_SPAN = 50;

function rowsOf(table: Element): { group: Element; row: Element }[] {
  const groups = elementsIn(table, ['thead', 'tbody', 'tfoot']);
  return groups.flatMap((group) => elementsIn(group, ['tr']).map((row) => ({ group, row })));
}

/** Whether a table only places things on the page. */
export function isLayout(table: Element): boolean {
  const rows = rowsOf(table).map(({ row }) => elementsIn(row));
  const holdsSections = (cell: Element): boolean => {
    const count = (...names: string[]): number => descendants(cell, names).length;
    return (
      count('table', 'dl', 'details') > 0 ||
      (count(...HEADINGS) > 0 && count(...HEADINGS, 'p', 'ul', 'ol') > 1)
    );
  };
  return rows.length < 2 || rows.every((cells) => cells.length < 2) || rows.flat().some(holdsSections);
}

/** A cell holds no blocks, so each becomes a line. */
function linesOf(block: Block): PhrasingContent[][] {
  if (block.type === 'paragraph' || block.type === 'heading') return [block.children];
  if (block.type === 'code') return [[{ type: 'inlineCode', value: block.value }]];
  if (block.type !== 'list') return 'children' in block ? block.children.flatMap(linesOf) : [];
  return block.children.flatMap((item, index) => {
    const [first = [], ...rest] = linesOf(item);
    const value = block.ordered ? `${(block.start ?? 1) + index}. ` : '• ';
    return [[{ type: 'text', value }, ...first], ...rest];
  });
}

/** A cell that spans rows is repeated in each. One that spans columns is followed by empty cells. */
export function tableOf(table: Element, line: number, read: (cell: Element) => Block[]): Table {
  const spanning: { cell: TableCell; until: number }[] = [];
  const rows = rowsOf(table).map(({ group, row }, index) => {
    const cells = spanning.map(({ cell, until }) => (index < until ? structuredClone(cell) : undefined));
    let column = 0;
    for (const node of elementsIn(row)) {
      // A cell is read inside its row, which may hide it or strike it out.
      const lines = read({ ...group, children: [{ ...row, children: [node] }] }).flatMap(linesOf);
      const children = lines.flatMap((words): PhrasingContent[] => [{ type: 'break' }, ...words]).slice(1);
      while (cells[column]) column++;
      for (let part = 0; part < Math.min(Number(node.properties.colSpan) || 1, WIDEST_SPAN); part++) {
        const cell: TableCell = { type: 'tableCell', children: part === 0 ? children : [] };
        if (column < WIDEST_SPAN)
          spanning[column] = { cell, until: index + (Number(node.properties.rowSpan) || 1) };
        cells[column++] = cell;
      }
    }
    const children = Array.from(cells, (cell): TableCell => cell ?? { type: 'tableCell', children: [] });
    return atLine<TableRow>({ type: 'tableRow', children }, row.position?.start.line ?? line);
  });
  const children = rows.filter((row) => row.children.some((cell) => cell.children.length > 0));
  return atLine({ type: 'table', children }, line);
}
