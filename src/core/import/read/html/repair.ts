/** Gives elements the tags that say what a browser shows. */
import type { Element, ElementContent, Root } from 'hast';
import { visit } from 'unist-util-visit';
import { cleanText } from '../clean-text.ts';
import { holds, labelsOf } from './elements.ts';

const LIST = /^[uo]l$/;
const STYLES: [RegExp, string][] = [
  [/font-weight:\s*(?:bold|[6-9]00)/i, 'strong'],
  [/font-style:\s*italic/i, 'em'],
  [/text-decoration(?:-line)?:[^;]*line-through/i, 'del'],
];

/** A list written beside an item, and not inside it, is shown as part of that item. */
function nestStrays(list: Element): void {
  const unwrap = (node: ElementContent): ElementContent[] =>
    node.type === 'element' && !/^(?:li|[uo]l)$/.test(node.tagName) && holds(node, /^li$/)
      ? node.children.flatMap(unwrap)
      : [node];
  const items: Element[] = [];
  for (const child of list.children.flatMap(unwrap)) {
    const last = items.at(-1);
    if (child.type === 'element' && child.tagName === 'li') items.push(child);
    else if (last) last.children.push(child);
    else if (child.type !== 'text' || child.value.trim())
      items.push({
        type: 'element',
        tagName: 'li',
        properties: {},
        children: [child],
        position: child.position,
      });
  }
  list.children = items;
}

/** The declarations of the page's plain class rules, by which word processors export bold and italic. */
export function classStyles(html: string): Map<string, string> {
  const sheets = html.match(/<style\b[^<]*/gi)?.join('') ?? '';
  return new Map(
    [...sheets.matchAll(/[>}]\s*\.([\w-]+)\s*\{([^{}]*)/g)].map(([, name = '', rule = '']) => [name, rule]),
  );
}

function applyStyles(node: Element, classes: Map<string, string>): void {
  const style = [node.properties.style, ...labelsOf(node).map((name) => classes.get(name))].join(';');
  if (node.tagName === 'b' && /font-weight:\s*(?:normal|400)/.test(style)) node.tagName = 'span';
  if (!/^(?:span|p|div|font)$/.test(node.tagName) || holds(node, /^(?:p|div|li|h\d|table)$/)) return;
  for (const [pattern, tagName] of STYLES) {
    if (pattern.test(style))
      node.children = [{ type: 'element', tagName, properties: {}, children: node.children }];
  }
}

export function repair(page: Root, classes: Map<string, string>): void {
  visit(page, (node) => {
    if (node.type === 'text') node.value = cleanText(node.value);
    if (node.type !== 'element') return;
    if (LIST.test(node.tagName)) nestStrays(node);
    if (node.tagName === 'u') node.tagName = 'span';
    if (node.tagName === 'a' && !node.properties.href) node.tagName = 'span';
    // Inline formatting that was never closed would turn the blocks inside it into one paragraph.
    if (/^(?:a|b|i|em|strong|span|font)$/.test(node.tagName) && holds(node, /^(?:p|div|li|h\d|table|dl)$/))
      node.tagName = 'div';
    applyStyles(node, classes);
  });
}
