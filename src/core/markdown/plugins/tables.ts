import type { Root } from 'mdast';
import { SKIP, visit } from 'unist-util-visit';
import { element } from './element.ts';

/** Lets a wide table scroll by itself, and aligns cells by class, since inline styles are forbidden. */
export function wrapTables(tree: Root): void {
  visit(tree, 'table', (table, index, parent) => {
    if (!parent || index === undefined) return undefined;
    for (const row of table.children) {
      row.children.forEach((cell, column) => {
        const side = table.align?.[column];
        if (side) cell.data = { hProperties: { className: [`align-${side}`] } };
      });
    }
    table.align = table.align?.map(() => null);
    parent.children[index] = element('div', { className: ['table-scroll'], tabIndex: 0 }, table);
    return SKIP;
  });
}
