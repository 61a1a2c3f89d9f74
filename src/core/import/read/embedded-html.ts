/** HTML inside Markdown: formatting becomes tree nodes, and every other tag stays text. */
import { raw } from 'hast-util-raw';
import { toMdast } from 'hast-util-to-mdast';
import type { PhrasingContent, Root } from 'mdast';
import { toHast } from 'mdast-util-to-hast';
import { visit } from 'unist-util-visit';
import { lineOf } from '../../../model/mdx/elements.ts';
import { contains, from } from '../tree.ts';
import type { Block, LeftOut } from '../types.ts';
import { FOLD_HANDLERS, foldMarker, unwrapHidden } from './folds.ts';

const FORMATTING =
  /^<\/?(?:a|b|blockquote|br|center|code|dd|del|details|div|dl|dt|em|font|h[1-6]|hr|i|img|kbd|li|ol|p|s|small|span|strike|strong|sub|summary|sup|table|tbody|td|th|thead|tr|u|ul)(?:\s[^<>]*)?\/?>$/i;
const INVISIBLE = /<!--[^]*?-->|<style\b[^]*?<\/style>|<(?:link|meta)\b[^<>]*>/gi;
const INLINE = new Set(['text', 'strong', 'emphasis', 'delete', 'inlineCode', 'link', 'image', 'break']);

function escapeUnknownTags(html: string): string {
  return html.replace(/<[^<>]*>?/g, (tag) =>
    FORMATTING.test(tag) && !/\son\w+\s*=/i.test(tag) ? tag : `&lt;${tag.slice(1)}`,
  );
}

function asBlocks(nodes: Block[]): Block[] {
  const inline = nodes.some(({ type }) => INLINE.has(type));
  return inline ? [{ type: 'paragraph', children: nodes as PhrasingContent[] }] : nodes;
}

export function convertHtml(blocks: Block[], leftOut: LeftOut[]): Block[] {
  const markFolds = foldMarker();
  return blocks.flatMap((block): Block[] => {
    if (!contains(block, 'html')) return [block];
    visit(block, 'html', (node) => {
      const visible = node.value.replace(INVISIBLE, (text) => {
        leftOut.push({ line: lineOf(node), reason: 'a comment or style that readers never see', text });
        return '';
      });
      node.value = markFolds(escapeUnknownTags(visible));
    });
    const html = raw(toHast({ type: 'root', children: [block] }, { allowDangerousHtml: true }));
    const tree = unwrapHidden(toMdast(html, { newlines: true, handlers: FOLD_HANDLERS }) as Root);
    return asBlocks(tree.children).map((child) => from(block, child));
  });
}
