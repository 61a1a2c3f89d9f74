import type { BlockContent, Nodes, Paragraph, PhrasingContent } from 'mdast';
import type {} from 'remark-mdx';
import { lineOf } from '../markdown/elements.ts';
import type { Block } from './types.ts';

const INLINE_PARENTS = new Set(['paragraph', 'heading', 'tableCell', 'strong', 'emphasis', 'delete', 'link']);

/** A node's text, with a line break between blocks. Offsets into it suit `slice`. */
export function rawText(node: Nodes, skip?: Nodes['type']): string {
  if (node.type === skip) return '';
  if (node.type === 'break') return '\n';
  if ('value' in node) return node.value;
  if (!('children' in node)) return '';
  return node.children.map((child) => rawText(child, skip)).join(INLINE_PARENTS.has(node.type) ? '' : '\n');
}

export function squash(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

export function textOf(nodes: Nodes | Nodes[]): string {
  return squash(
    [nodes]
      .flat()
      .map((node) => rawText(node))
      .join(' '),
  );
}

/** The text without what is struck out, which no longer holds. */
export function currentText(node: Nodes): string {
  return squash(rawText(node, 'delete'));
}

export function atLine<T extends Nodes>(node: T, line: number): T {
  const point = { line, column: 1 };
  return { ...node, position: { start: point, end: point } };
}

/** Gives a new node the line and the marks of the one that it was cut from. */
export function from<T extends Nodes>(origin: Nodes, node: T): T {
  const placed = node.position ? node : atLine(node, lineOf(origin));
  return origin.data?.spoiler ? { ...placed, data: { spoiler: true } } : placed;
}

export function paragraph(text: string): Paragraph {
  return { type: 'paragraph', children: [{ type: 'text', value: text }] };
}

/** One of the site's own elements, such as `<Example>`. */
export function element(name: string, children: Block[], title?: string): Block {
  const attributes = title ? [{ type: 'mdxJsxAttribute', name: 'title', value: title } as const] : [];
  return { type: 'mdxJsxFlowElement', name, attributes, children: children as BlockContent[] };
}

export function contains(node: Nodes, type: Nodes['type']): boolean {
  return node.type === type || ('children' in node && node.children.some((child) => contains(child, type)));
}

function sliceInline(nodes: PhrasingContent[], start: number, end: number): PhrasingContent[] {
  const kept: PhrasingContent[] = [];
  let offset = 0;
  for (const node of nodes) {
    if (offset >= end) break;
    const length = rawText(node).length;
    const [first, last] = [Math.max(start - offset, 0), Math.min(end - offset, length)];
    offset += length;
    if (first >= last) continue;
    if ('value' in node) kept.push({ ...node, value: node.value.slice(first, last) });
    else if ('children' in node) kept.push({ ...node, children: sliceInline(node.children, first, last) });
    else kept.push(node);
  }
  return kept;
}

/** Part of a paragraph, trimmed, with its formatting; nothing if that part is blank. */
export function slice(block: Paragraph, start: number, end?: number): Paragraph[] {
  const part = rawText(block).slice(start, end);
  if (!part.trim()) return [];
  const children = sliceInline(block.children, start + part.search(/\S/), start + part.trimEnd().length);
  return [from(block, { type: 'paragraph', children })];
}

/** A paragraph in parts, cut at these offsets. One pass, since a paragraph may have thousands. */
export function sliceAt(block: Paragraph, offsets: number[]): Paragraph[] {
  const cuts = [...new Set(offsets)].sort((a, b) => a - b);
  let [first, start] = [0, 0];
  const ends = block.children.map((child) => (start += rawText(child).length));
  return cuts.flatMap((cut, index) => {
    const end = cuts[index + 1] ?? Infinity;
    while ((ends[first] ?? Infinity) <= cut) first++;
    let last = first;
    while ((ends[last] ?? Infinity) < end) last++;
    const base = ends[first - 1] ?? 0;
    return slice({ ...block, children: block.children.slice(first, last + 1) }, cut - base, end - base);
  });
}
