// A ruling's revision is a hash of this text, and published links hold it, so the output must never change.
import type { Nodes } from 'mdast';
import { attributesOf, isElement } from './elements.ts';

/** A body's words, a block to a line, with marks for whatever alters their meaning. */
export function bodyWording(tree: Nodes): string {
  return spell(tree).split('\n').map(normalise).filter(Boolean).join('\n');
}

export function normalise(text: string): string {
  return text.normalize('NFC').replace(/[‘’‚]/g, "'").replace(/[“”„]/g, '"').replace(/\s+/g, ' ').trim();
}

const INLINE = new Set(['emphasis', 'strong', 'link', 'linkReference', 'tableCell']);

function spell(node: Nodes): string {
  if (node.type === 'break') return ' ';
  if (node.type === 'code') return `\n${node.value}\n`;
  if ('value' in node) return node.value.replaceAll('\n', ' ');
  if ('alt' in node) return ` [Picture: ${node.alt ?? ''}] `;
  if (!('children' in node)) return '';
  const inner = node.children.map(spell).join(node.type === 'tableRow' ? ' | ' : '');
  if (INLINE.has(node.type)) return inner;
  if (node.type === 'delete') return ` [Struck out] ${inner} [/Struck out] `;
  if (node.type === 'listItem' && typeof node.checked === 'boolean')
    return `\n[${node.checked ? 'x' : ' '}] ${inner}\n`;
  if (!isElement(node)) return `\n${inner}\n`;
  if (node.name === 'br' || node.name === 'Widget') return ' ';
  if (node.name === 'sub' || node.name === 'sup') return `[${node.name}]${inner}[/${node.name}]`;
  const values = Object.entries(attributesOf(node))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, value]) => ` ${name}: ${normalise(value)}`);
  return `\n[${node.name}${values.join(';')}]\n${inner}\n[/${node.name}]\n`;
}
