import type { Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { SKIP, visit } from 'unist-util-visit';
import { isSpoiler } from '../spoilers.ts';

/** FNV-1a, cut short: it need only tell one entry's passages apart. */
function hash(text: string): string {
  let sum = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) sum = Math.imul(sum ^ byte, 0x01000193);
  return (sum >>> 0).toString(36).slice(-5);
}

/**
 * Anchors each paragraph, list item and callout by its own words, so that edits elsewhere leave links to
 * it working. No heading's anchor has a dot, so the two cannot clash.
 */
export function anchorPassages(tree: Root): void {
  const uses = new Map<string, number>();
  const anchor = (text: string): string => {
    const id = `p.${hash(text.replace(/\s+/g, ''))}`;
    const count = (uses.get(id) ?? 0) + 1;
    uses.set(id, count);
    return count > 1 ? `${id}-${count}` : id;
  };
  visit(tree, (node, _, parent) => {
    // Passages are listed for citing, which would give a spoiler away.
    if (node.type === 'footnoteDefinition' || isSpoiler(node)) return SKIP;
    const isText = node.type === 'listItem' || (node.type === 'paragraph' && parent?.type !== 'listItem');
    const isCallout = node.type === 'mdxJsxFlowElement' && /^[A-Z]/.test(node.name ?? '');
    const text = isText || isCallout ? toString(node).trim() : '';
    if (!text) return undefined;
    node.data = { ...node.data, hProperties: { id: anchor(text) } };
    // A callout's only paragraph needs no anchor of its own.
    return isCallout && node.children.length === 1 && node.children[0]?.type === 'paragraph'
      ? SKIP
      : undefined;
  });
}
