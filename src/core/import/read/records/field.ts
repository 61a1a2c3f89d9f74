/** A field's text → blocks. Only text that shows signs of Markdown or HTML is read as such. */
import { visit } from 'unist-util-visit';
import { atLine, paragraph } from '../../tree.ts';
import type { Block, LeftOut } from '../../types.ts';
import { convertHtml } from '../embedded-html.ts';
import { parseMarkdown } from '../markdown-parts.ts';
import { inlineReferences } from '../references.ts';

export const SITE_ADDRESS = 'the address of a link within the exporting site';

const MARKUP =
  /\*\*\S|~~\S|`[^`\n]+`|\]\((?:https?:|[/#.])|<\/[a-z]+\d?>|<[bh]r ?\/?>|&(?:[a-z]{2,8}|#\d+);|(?<![^\s(])([*_])\p{L}[^*_\n]{0,200}\1(?![\p{L}\d])|^ *(?:[-*+>]|#{1,6}|\d{1,3}[.)]) |^\|.*\|$/imu;
/** An empty element that a site's style sheet draws as a game symbol. */
const ICON = /<(span|i) class=["'](?:icon )?icon-([\w-]+)["'][^<>]*>\s*<\/\1>/g;
/** A line break, unless it only wraps a sentence. */
const PARAGRAPH_END = /\n\s*\n|(?<=[.!?:。”")]) *\n|\n(?!\s*\p{Ll})/u;

export function blocksOfField(source: string, line: number, leftOut: LeftOut[]): Block[] {
  const text = source.replace(ICON, '[$2]').replace(/^( *)[•◦▪‣] */gm, '$1- ');
  if (!MARKUP.test(text)) {
    const parts = text.split(PARAGRAPH_END).map((part) => part.replace(/\s+/g, ' ').trim());
    return parts.filter(Boolean).map((part) => atLine(paragraph(part), line));
  }
  const tree = parseMarkdown(text);
  const dropped: LeftOut[] = [];
  tree.children = convertHtml(inlineReferences(tree, dropped), dropped);
  // An export links each card's name to its own site, by an address that means nothing here.
  visit(tree, 'link', (link) => {
    if (!link.url.startsWith('/')) return;
    dropped.push({ line, reason: SITE_ADDRESS, text: link.url });
    link.url = '';
  });
  for (const item of dropped) leftOut.push({ ...item, line });
  visit(tree, (node) => void Object.assign(node, atLine(node, line)));
  return tree.children;
}
