/** An imported body keeps the document's whole wording, so it often opens with the verdict that stands above it. */
import type { Nodes, Paragraph, PhrasingContent, Root, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { isElement } from '../elements.ts';
import { tokensOf, VerdictMatch } from './verdict-match.ts';

/** Nodes that say no more than their words, which is all that a verdict can hold. */
const PLAIN = new Set(['paragraph', 'text', 'strong', 'emphasis', 'inlineCode', 'break']);
const CONTAINERS = new Set(['list', 'listItem', 'blockquote']);
/** Stands for a link, struck words, a picture or an element. As a symbol, it is a token that no verdict has. */
const OTHER = '\uFFFC';
const LABEL = /^[^:.?\uFFFC]{1,60}:\s*|^\[[^\]]{1,60}\]$/;
const STOCK_LABEL =
  /^(?:(?:new|corrected|updated|revised|current)(?: text| wording)?|(?:should|now) reads?|ruling|answer|errat(?:a|um))$/i;
/** How many of the title's words the text above an answer must have to be the full question. */
const MIN_TITLE_SHARE = 0.6;

function textOf(node: Nodes): string {
  if (node.type === 'break') return ' ';
  if (!PLAIN.has(node.type) && !CONTAINERS.has(node.type)) return OTHER;
  if (!('children' in node)) return 'value' in node ? node.value : '';
  return node.children.map(textOf).join(CONTAINERS.has(node.type) ? ' ' : '');
}

function isOld(node: Nodes | undefined): boolean {
  return node !== undefined && isElement(node) && node.name === 'Old';
}

function withoutStart(nodes: PhrasingContent[], length: number): PhrasingContent[] {
  let left = length;
  return nodes.flatMap((node): PhrasingContent[] => {
    if (left <= 0) return [node];
    const cut = left;
    left -= textOf(node).length;
    if (left >= 0) return [];
    if ('children' in node) return [{ ...node, children: withoutStart(node.children, cut) }];
    return 'value' in node ? [{ ...node, value: node.value.slice(cut) }] : [node];
  });
}

function isWhollySaid(node: Nodes, verdict: VerdictMatch): boolean {
  if (node.type === 'listItem' && typeof node.checked === 'boolean') return false;
  if (CONTAINERS.has(node.type) && 'children' in node)
    return node.children.every((child) => isWhollySaid(child, verdict));
  const text = textOf(node);
  return verdict.consume(text) === text.length;
}

/** The sentence runs on into the next block. */
function leadsInto(text: string, next: string): boolean {
  return text.endsWith(':') || (!/[.!?]$/.test(text) && /^\p{Ll}/u.test(next));
}

/** What is left of the blocks once their opening repeat is gone. */
function unsaid(blocks: RootContent[], verdict: VerdictMatch): RootContent[] {
  for (let at = 0; at < blocks.length; at++) {
    const [block, next] = [blocks[at], blocks[at + 1]];
    if (block?.type === 'paragraph') {
      const text = textOf(block);
      const said = verdict.consume(text);
      if (said < text.length) return [trimmed(block, said), ...blocks.slice(at + 1)];
      if (!next || !leadsInto(text, textOf(next))) continue;
      return pastLeadIn(blocks.slice(at + 1), verdict) ?? blocks.slice(at);
    } else if (block?.type === 'list' && block.children.length === 1) {
      const items = block.children
        .map((item) => ({ ...item, children: unsaid(item.children, verdict) as typeof item.children }))
        .filter(({ children }) => children.length > 0);
      if (items.length > 0) return [{ ...block, children: items }, ...blocks.slice(at + 1)];
    } else if (block?.type === 'list') {
      const kept = block.children.findIndex((item) => !isWhollySaid(item, verdict));
      if (kept < 0) continue;
      const start = block.ordered ? (block.start ?? 1) + kept : block.start;
      return [{ ...block, start, children: block.children.slice(kept) }, ...blocks.slice(at + 1)];
    } else if (!block || !isWhollySaid(block, verdict)) return blocks.slice(at);
  }
  return [];
}

function trimmed(paragraph: Paragraph, length: number): Paragraph {
  return length === 0 ? paragraph : { ...paragraph, children: withoutStart(paragraph.children, length) };
}

/** What is left after a lead-in, or undefined if the lead-in is still needed, as by a list that is said only in part. */
function pastLeadIn(blocks: RootContent[], verdict: VerdictMatch): RootContent[] | undefined {
  const [first, ...others] = blocks;
  if (first?.type !== 'paragraph')
    return first && isWhollySaid(first, verdict) ? unsaid(others, verdict) : undefined;
  const rest = unsaid(blocks, verdict);
  return rest[0] === first ? undefined : rest;
}

/** Only a label known to be empty of meaning is dropped. Another may be a condition, such as "With two players:". */
function addsNothing(label: string, title: string, body: RootContent[]): boolean {
  const words = tokensOf(label);
  const titleWords = tokensOf(title);
  // Beside a labelled <Old>, a short label means "new text", whatever the language.
  const facesOld = words.length <= 2 && body.some((block) => isOld(block) && LABEL.test(toString(block)));
  return facesOld || STOCK_LABEL.test(words.join(' ')) || words.every((word) => titleWords.includes(word));
}

/** What follows an opening label such as "New text:", or nothing if there is no label that may go. */
function withoutLabel([first, ...others]: RootContent[], title: string, body: RootContent[]): RootContent[] {
  if (first?.type !== 'paragraph') return [];
  const label = LABEL.exec(textOf(first))?.[0];
  if (!label || !addsNothing(label, title, body)) return [];
  return label === textOf(first) ? others : [trimmed(first, label.length), ...others];
}

/** Where the answer may start: at the top, or after a quoted rule or the full question, and past any heading or old wording there. */
function answerStarts(blocks: RootContent[], title: string): Set<number> {
  const starts = blocks[0]?.type === 'blockquote' ? [0, 1] : [0];
  const missing = new Set(tokensOf(title));
  const allowed = missing.size * (1 - MIN_TITLE_SHARE);
  let asks = title.endsWith('…');
  for (const [at, block] of blocks.entries()) {
    const text = textOf(block);
    for (const word of tokensOf(text)) missing.delete(word);
    asks ||= /[?？]/.test(text);
    if (!asks || missing.size > allowed) continue;
    // A question may go on with its options, or ask again.
    let end = at + 1;
    const goesOn = (next?: RootContent): boolean =>
      !!next && (next.type === 'list' || /[?？]$/.test(textOf(next)));
    starts.push(end);
    while (goesOn(blocks[end])) starts.push(++end);
    break;
  }
  return new Set(
    starts.map((start) => {
      let at = start;
      while (isOld(blocks[at]) || (at === 0 && blocks[at]?.type === 'heading')) at++;
      return at;
    }),
  );
}

/** Drops the opening of the answer as far as it only repeats the verdict, and says whether there was any. */
export function dropRepeatedVerdict(
  tree: Root,
  { title, verdict }: { title: string; verdict: string },
): boolean {
  for (const start of answerStarts(tree.children, title)) {
    const [before, answer] = [tree.children.slice(0, start), tree.children.slice(start)];
    const rest =
      pastLeadIn(withoutLabel(answer, title, tree.children), new VerdictMatch(verdict)) ??
      unsaid(answer, new VerdictMatch(verdict));
    if (rest.map(textOf).join('') === answer.map(textOf).join('')) continue;
    // Links may point at a heading, so it stays, and must not be left with nothing under it.
    if (before.at(-1)?.type === 'heading' && (rest[0]?.type ?? 'heading') === 'heading') return false;
    tree.children = [...before, ...rest];
    return true;
  }
  return false;
}
