import type { Root } from 'mdast';
import { SKIP, visit } from 'unist-util-visit';
import { attributes } from './attributes.ts';

/** Lets a wide table scroll by itself, and aligns cells by class, since inline styles are forbidden. */
export function dressTables(tree: Root): void {
  visit(tree, 'table', (table, index, parent) => {
    if (!parent || index === undefined) return undefined;
    for (const row of table.children) {
      row.children.forEach((cell, column) => {
        const side = table.align?.[column];
        if (side) cell.data = { hProperties: { className: [`align-${side}`] } };
      });
    }
    table.align = table.align?.map(() => null);
    parent.children[index] = {
      type: 'mdxJsxFlowElement',
      name: 'div',
      attributes: attributes({ class: 'table-scroll', tabindex: '0' }),
      children: [table],
    };
    return SKIP;
  });
}
