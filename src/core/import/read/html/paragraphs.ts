/** Paragraphs as a reader sees them, whatever tags made them. */
import type { Paragraph, PhrasingContent, Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { rawText, slice } from '../../tree.ts';
import type { Block } from '../../types.ts';

/** Markdown cannot end a style with a space, and would spell it and the next letter as entities. */
function withSpaceOutside(node: PhrasingContent): PhrasingContent[] {
  const last = 'children' in node ? node.children.at(-1) : undefined;
  if (last?.type !== 'text' || !/\S $/.test(last.value)) return [node];
  last.value = last.value.trimEnd();
  return [node, { type: 'text', value: ' ' }];
}

/** Editors cut one bold phrase into several runs, which would hide that the whole of it is bold. */
export function joinRuns(tree: Root): void {
  visit(tree, (node) => {
    if (!['paragraph', 'heading', 'strong', 'emphasis'].includes(node.type)) return;
    const parent = node as Paragraph;
    const joined: PhrasingContent[] = [];
    for (const child of parent.children) {
      const last = joined.at(-1);
      const styled = child.type === 'strong' || child.type === 'emphasis' || child.type === 'delete';
      if (styled && last?.type === child.type) last.children.push(...child.children);
      else joined.push(child);
    }
    parent.children = joined
      .flatMap((child) => (child.type === node.type && 'children' in child ? child.children : child))
      .flatMap(withSpaceOutside);
  });
}

/** Two line breaks in a row end a paragraph. */
export function splitAtBlankLines(block: Block): Block[] {
  if (block.type !== 'paragraph') return [block];
  const starts = [0, ...[...rawText(block).matchAll(/\n\s*\n/g)].map(({ index }) => index)];
  return starts.length > 1
    ? starts.flatMap((start, index) => slice(block, start, starts[index + 1]))
    : [block];
}
