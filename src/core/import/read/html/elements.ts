import type { Element, Nodes } from 'hast';
import { squash } from '../../tree.ts';

export const BLOCK =
  /^(?:p|div|h[1-6]|li|[uod]l|d[dt]|dir|menu|t(?:able|r|d|h)|(?:fig)?caption|figure|blockquote|pre|center|address|article|aside|section|main|nav|header|footer|form|fieldset|legend|details|summary|button|body|hr)$/;
export const HEADING = /^h[1-6]$/;
export const NEVER_SHOWN = /^(?:head|title|script|style|template|noembed|noframes|rp)$/;

function allText(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (!('children' in node)) return '';
  const tag = node.type === 'element' ? node.tagName : '';
  const text = node.children
    .map((child) => (child.type === 'element' && NEVER_SHOWN.test(child.tagName) ? '' : allText(child)))
    .join('');
  return tag === 'br' || BLOCK.test(tag) ? ` ${text} ` : text;
}

export function textIn(node: Nodes): string {
  return squash(allText(node));
}

export function elementsIn(node: Nodes, name = /./): Element[] {
  const children: Nodes[] = 'children' in node ? node.children : [];
  return children.filter((child): child is Element => child.type === 'element' && name.test(child.tagName));
}

/** The elements at any depth under a node, in order. */
export function descendants(node: Nodes, name = /./, found: Element[] = []): Element[] {
  for (const child of elementsIn(node)) {
    if (name.test(child.tagName)) found.push(child);
    descendants(child, name, found);
  }
  return found;
}

export function classesOf({ properties }: Element): string[] {
  return [properties.className ?? []].flat().map(String);
}

/** Marks an element as one to report, and not to import. */
export function omit(node: Element, reason: string): void {
  node.properties.dataOmit ??= reason;
}
