// Which parts of a body are under a <Spoiler>. The rule itself is in content/spoilers.ts.
import type { Nodes, Root } from 'mdast';
import { SKIP, visit } from 'unist-util-visit';
import { isElement, type MdxElement } from './elements.ts';

export function isSpoiler(node: Nodes | undefined): node is MdxElement & { name: 'Spoiler' } {
  return node !== undefined && isElement(node) && node.name === 'Spoiler';
}

/** Every node that is inside a spoiler. */
export function spoilerNodes(tree: Root): Set<Nodes> {
  const inside = new Set<Nodes>();
  visit(tree, (node) => {
    if (!isSpoiler(node)) return undefined;
    for (const child of node.children) visit(child, (inner) => void inside.add(inner));
    return SKIP;
  });
  return inside;
}

/** Footnotes are drawn at the foot of the page, so one that belongs to a spoiler gets a spoiler of its own. */
export function coverFootnotes(tree: Root): void {
  const inside = spoilerNodes(tree);
  if (inside.size === 0) return;
  const citedInOpen = new Set<string>();
  visit(tree, 'footnoteReference', (mark) => void (inside.has(mark) || citedInOpen.add(mark.identifier)));
  visit(tree, 'footnoteDefinition', (note) => {
    const isOpen = citedInOpen.has(note.identifier) && !inside.has(note);
    if (isOpen || (note.children.length === 1 && isSpoiler(note.children[0]))) return;
    note.children = [{ type: 'mdxJsxFlowElement', name: 'Spoiler', attributes: [], children: note.children }];
  });
}
