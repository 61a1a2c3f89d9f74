import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { holdsOnlyElements, isElement } from '../elements.ts';

/** Makes `<Open>One line.</Open>` a block rather than part of a paragraph, as MDX's compiler does. */
export function unwrapElements(tree: Root): void {
  visit(tree, 'paragraph', (paragraph, index, parent) => {
    if (!holdsOnlyElements(paragraph) || !parent || index === undefined) return undefined;
    const blocks = paragraph.children
      .filter(isElement)
      .map((element) => Object.assign(element, { type: 'mdxJsxFlowElement' }));
    parent.children.splice(index, 1, ...blocks);
    return index;
  });
}
