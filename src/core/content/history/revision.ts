// Published links hold these hashes, so what goes into one must never change.
import type { Nodes } from 'mdast';
import { createHash } from 'node:crypto';
import { attributesOf, isElement } from '../../markdown/elements.ts';

/** What a ruling says, without its tags or formatting. */
export interface Wording {
  title: string;
  answer: string;
  verdict: string;
  body: string;
}

export function wordingOf(
  head: { title: string; verdict: string; answer?: string | undefined },
  body: string,
): Wording {
  return { title: even(head.title), answer: head.answer ?? '', verdict: even(head.verdict), body };
}

export function revisionOf({ title, answer, verdict, body }: Wording): string {
  const parts = [title, answer, verdict, body].map(even);
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 8);
}

/** A body's words, a block to a line, with marks for whatever alters their meaning. */
export function bodyWording(tree: Nodes): string {
  return spell(tree).split('\n').map(even).filter(Boolean).join('\n');
}

function even(text: string): string {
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
    .map(([name, value]) => ` ${name}: ${even(value)}`);
  return `\n[${node.name}${values.join(';')}]\n${inner}\n[/${node.name}]\n`;
}
