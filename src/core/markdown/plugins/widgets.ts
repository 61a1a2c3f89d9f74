import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { readNoCodeWidget } from '../specs/index.ts';
import { isElement } from '../elements.ts';
import { attributes } from './attributes.ts';

/** Turns each keeper's component into a `<Widget>` that carries its spec. */
export function embedSpecs(tree: Root): void {
  visit(tree, (node) => {
    const spec = isElement(node) && readNoCodeWidget(node).spec;
    if (!spec) return;
    Object.assign(node, {
      name: 'Widget',
      attributes: attributes({ spec: JSON.stringify(spec) }),
      children: [],
    });
  });
}

/** A page's first widget owns the plain query parameters; later ones get a prefix. */
export function numberWidgets(tree: Root): void {
  let count = 0;
  visit(tree, (node) => {
    if (isElement(node) && node.name === 'Widget' && ++count > 1) {
      node.attributes.push(...attributes({ prefix: `w${count}` }));
    }
  });
}
