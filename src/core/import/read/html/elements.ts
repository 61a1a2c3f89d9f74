import type { Element, Nodes } from 'hast';
import { squash } from '../../tree.ts';

const INLINE = /^(?:a|b|i|u|em|strong|span|font|sub|sup|code)$/;

function allText(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (!('children' in node)) return '';
  const text = node.children.map(allText).join('');
  return node.type === 'element' && INLINE.test(node.tagName) ? text : ` ${text} `;
}

export function textIn(node: Nodes): string {
  return squash(allText(node));
}

export function childrenNamed(node: Element, name: RegExp): Element[] {
  return node.children.filter(
    (child): child is Element => child.type === 'element' && name.test(child.tagName),
  );
}

export function holds(node: Nodes, name: RegExp): boolean {
  return (
    'children' in node &&
    node.children.some(
      (child) => child.type === 'element' && (name.test(child.tagName) || holds(child, name)),
    )
  );
}

/** An element's classes, id and role, which say what it is for. */
export function labelsOf({ properties }: Element): string[] {
  return [properties.className, properties.id, properties.role].flat().filter(Boolean).map(String);
}

export function lineIn(node: Nodes): number {
  return node.position?.start.line ?? 1;
}
