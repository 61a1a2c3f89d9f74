/** Text that a document hides as a spoiler. The mark is on the leaves, so that it survives any cut. */
import type { Nodes } from 'mdast';
import { textOf } from './tree.ts';

export const MASK = '[spoiler]';

export function hasHidden(node: Nodes): boolean {
  return 'children' in node ? node.children.some(hasHidden) : node.data?.spoiler === true;
}

/** Moves the mark down from blocks and spans to their leaves; with `all`, marks every leaf. */
export function markLeaves(node: Nodes, all = false): void {
  const hidden = all || node.data?.spoiler === true;
  if ('children' in node) {
    delete node.data?.spoiler;
    for (const child of node.children) markLeaves(child, hidden);
  } else if (hidden && 'value' in node) node.data = { ...node.data, spoiler: true };
}

/** A copy in which `mask` stands for each hidden passage. */
export function masked<T extends Nodes>(node: T, mask = ''): T {
  let hiding = false;
  const copy = (part: Nodes): Nodes => {
    if ('children' in part) return { ...part, children: part.children.map(copy) } as Nodes;
    if (!('value' in part) || !part.value.trim()) return part;
    const continues = hiding;
    hiding = hasHidden(part);
    return hiding ? { ...part, value: continues ? '' : mask, data: {} } : part;
  };
  return hasHidden(node) ? (copy(node) as T) : node;
}

export function visibleText(nodes: Nodes[]): string {
  return textOf(nodes.map((node) => masked(node, ' ')));
}
