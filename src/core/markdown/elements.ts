import type { Nodes } from 'mdast';
import type {} from 'remark-mdx';

export type MdxElement = Extract<Nodes, { type: 'mdxJsxFlowElement' | 'mdxJsxTextElement' }>;

export function isElement(node: { type: string }): node is MdxElement {
  return node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';
}

/** An element's attributes that have plain text for a value. */
export function attributesOf(element: MdxElement): Record<string, string> {
  return Object.fromEntries(
    element.attributes.flatMap((attribute) =>
      attribute.type === 'mdxJsxAttribute' && typeof attribute.value === 'string'
        ? [[attribute.name, attribute.value]]
        : [],
    ),
  );
}

export function lineOf(node: Pick<Nodes, 'position'>): number {
  return node.position?.start.line ?? 1;
}

/** MDX turns such a paragraph into blocks, which is how `<Open>One line.</Open>` works. */
export function holdsOnlyElements(node: Nodes | undefined): boolean {
  return (
    node?.type === 'paragraph' &&
    node.children.some(isElement) &&
    node.children.every((child) => isElement(child) || (child.type === 'text' && child.value.trim() === ''))
  );
}
