/** Takes out what is not the document's own text, and links that would lead nowhere on the site. */
import type { Link, Nodes, PhrasingContent } from 'mdast';
import { visit } from 'unist-util-visit';
import { lineOf } from '../../../model/mdx/elements.ts';
import { READ_MORE_WORDS } from '../languages.ts';
import { CONTENTS_HEADING, tidyHeading } from '../markers.ts';
import { contains, from, rawText, slice, textOf } from '../tree.ts';
import type { Block, LeftOut } from '../types.ts';

const READ_MORE = new RegExp(String.raw`(?<=^|\?\s)(?:${READ_MORE_WORDS})[\s»›>→….]{0,5}$`, 'i');

/** As a forum or a chat heads a post or a quotation. Its date tells it from "The designer wrote:", which is part of an answer. */
const POST_HEADER =
  /^(?:\S+(?: \S+)? (?:wrote: ?↑?|— )|(?:Post(?:ed)? ?)?by \S+(?: \S+)? » )[\p{L}\d ,./-]{6,30} \d\d?:\d\d(?: ?[ap]m)?$/iu;

/** The button that unfolds an answer comes along when a page is copied. */
function withoutReadMore(block: Block, leftOut: LeftOut[]): Block[] {
  if (block.type === 'list')
    for (const item of block.children)
      item.children = item.children.flatMap((child) =>
        withoutReadMore(child, leftOut),
      ) as typeof item.children;
  if ((block.type !== 'paragraph' && block.type !== 'heading') || contains(block, 'link')) return [block];
  const button = READ_MORE.exec(rawText(block));
  if (!button) return [block];
  leftOut.push({ line: lineOf(block), reason: 'a contents list or navigation', text: button[0] });
  const kept = slice(from(block, { type: 'paragraph', children: block.children }), 0, button.index);
  return kept.map(({ children }) => ({ ...block, children }));
}

function isWebAddress(url: string): boolean {
  return /^(?:https?:\/\/|mailto:)[^\s\\]+$/i.test(url) && URL.canParse(url);
}

function isNavigation(block: Block): boolean {
  if (block.type !== 'list' && block.type !== 'paragraph') return false;
  let linked = 0;
  visit(block, 'link', (link) => {
    if (link.url.startsWith('#')) linked += textOf(link).length + 1;
  });
  const text = textOf(block);
  return (
    linked > text.length * 0.85 && (block.type === 'list' || /\b(?:top|contents|back)\b|[|·]/i.test(text))
  );
}

/** How many blocks after a "Contents" heading only repeat what comes later. */
function contentsLength(blocks: Block[], start: number): number {
  const key = (node: Nodes): string => tidyHeading(textOf(node).replace(/[ .]{1,200}\d+$/, '')).toLowerCase();
  const rows = (block: Block): Nodes[] => (block.type === 'list' ? block.children : [block]);
  const rest = blocks.slice(start);
  const lastSeen = new Map(
    rest.flatMap((block, index) => rows(block).map((row) => [key(row), index] as const)),
  );
  const end = rest.findIndex(
    (block, index) => !rows(block).every((row) => (lastSeen.get(key(row)) ?? 0) > index),
  );
  return Math.max(end, 0);
}

function linkAsText(link: Link): PhrasingContent[] {
  const worthShowing = link.url && !link.url.startsWith('#') && link.url !== textOf(link);
  return worthShowing ? [...link.children, { type: 'text', value: ` (${link.url})` }] : link.children;
}

export function settleLinks(block: Block, leftOut: LeftOut[]): void {
  const decorative = block.type === 'heading' || !textOf(block);
  visit(block, (node, index = 0, parent) => {
    let replacement: PhrasingContent[];
    if (node.type === 'link' && !isWebAddress(node.url)) replacement = linkAsText(node);
    else if (node.type !== 'image') return undefined;
    else if (isWebAddress(node.url) && parent?.type !== 'link' && block.type !== 'heading') {
      replacement = [
        { type: 'link', url: node.url, children: [{ type: 'text', value: node.alt || 'Image' }] },
      ];
    } else {
      leftOut.push({
        line: lineOf(block),
        reason: 'an image, which is not copied',
        text: `${node.alt ?? ''} (${node.url})`.trim(),
      });
      replacement = decorative ? [] : [{ type: 'text', value: `[${node.alt || 'image'}]` }];
    }
    parent?.children.splice(index, 1, ...replacement);
    return index;
  });
}

export function removeFurniture(source: Block[], leftOut: LeftOut[]): Block[] {
  const blocks = source.flatMap((block) => withoutReadMore(block, leftOut));
  let contentsEnd = 0;
  return blocks.filter((block, index) => {
    if (contentsEnd === 0 && CONTENTS_HEADING.test(textOf(block)))
      contentsEnd = index + 1 + contentsLength(blocks, index + 1);
    const navigation = index < contentsEnd || isNavigation(block);
    settleLinks(block, leftOut);
    if (navigation) {
      leftOut.push({ line: lineOf(block), reason: 'a contents list or navigation', text: textOf(block) });
      return false;
    }
    if (
      block.type === 'paragraph' &&
      /^(?:copyright\b.{0,3})?(?:©|\(c\) \d{4}).{0,200}$/i.test(textOf(block))
    ) {
      leftOut.push({ line: lineOf(block), reason: 'a copyright line', text: textOf(block) });
      return false;
    }
    if (block.type !== 'list' && POST_HEADER.test(textOf(block))) {
      leftOut.push({ line: lineOf(block), reason: 'the header of a post', text: textOf(block) });
      return false;
    }
    return textOf(block) !== '' || block.data?.unfolds;
  });
}
