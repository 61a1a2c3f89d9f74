import type { Element, Nodes } from 'hast';
import { squash } from '../../tree.ts';

export const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];
export const LISTS = ['ul', 'ol', 'dir', 'menu'];
const CONTAINERS = `address article aside blockquote body button caption center dd details div dl dt fieldset figcaption
  figure footer form header hr legend li main nav p pre section summary table tbody td tfoot th thead tr`;
export const BLOCKS = [...HEADINGS, ...LISTS, ...squash(CONTAINERS).split(' ')];
export const NEVER_SHOWN = ['head', 'title', 'script', 'style', 'template', 'noembed', 'noframes', 'rp'];

function allText(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (!('children' in node)) return '';
  const text = node.children.map((child) => (is(child, NEVER_SHOWN) ? '' : allText(child))).join('');
  return is(node, BLOCKS) || is(node, ['br']) ? ` ${text} ` : text;
}

export const textIn = (node: Nodes): string => squash(allText(node));

/** Whether a node is an element, of one of these names if any are given. */
export const is = (node: Nodes | undefined, names?: string[]): boolean =>
  node?.type === 'element' && (names?.includes(node.tagName) ?? true);

export function elementsIn(node: Nodes, names?: string[]): Element[] {
  return 'children' in node ? (node.children.filter((child) => is(child, names)) as Element[]) : [];
}

/** The elements at any depth under a node, in order. */
export function descendants(node: Nodes, names?: string[], found: Element[] = []): Element[] {
  for (const child of elementsIn(node)) {
    if (is(child, names)) found.push(child);
    descendants(child, names, found);
  }
  return found;
}

export const classesOf = ({ properties }: Element): string[] => (properties.className ?? []) as string[];

/** Marks an element as one to report, and not to import. */
export function omit(node: Element, reason: string): void {
  node.properties.dataOmit ??= reason;
}
