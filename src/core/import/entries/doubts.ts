/** Signs that a keeper should read an entry before it is published. */
import type { Nodes } from 'mdast';
import { hasCue } from '../languages/index.ts';
import { isQuestion, shorten } from '../prose.ts';
import { openingOf } from '../structure/opening.ts';
import { OVERLONG } from '../structure/pattern.ts';
import { textOf } from '../tree.ts';
import type { Block, Draft } from '../types.ts';
import { isBareAnswer } from '../yes-no.ts';

const AFTERTHOUGHT = /(?:^|[.!?] )(?:edit|nachtrag)(?: \d)? ?:/i;
const POINTS_AWAY =
  /^(?:(?:yes|no)\W+)?(?:(?:see|same as|as) (?:the )?(?:above|below|previous|next)|ditto)\b/i;
const SETTLED =
  /^(?:final|current|official|approved|confirmed|active|valid|published|answered|resolved|closed|done|ok)$/i;

export function isAmended({ blocks }: Draft): boolean {
  return blocks.some((block) => AFTERTHOUGHT.test(textOf(block)));
}

function listsQuestions(block: Block): boolean {
  return (
    block.type === 'list' &&
    block.children.length > 1 &&
    block.children.every((item) => isQuestion(textOf(item)))
  );
}

/** A paragraph that opens with a page or a rule, as an erratum does. */
function citesAnew(block: Block): boolean {
  const text = block.type === 'paragraph' ? textOf(block) : '';
  const { reference, end } = openingOf(text);
  return reference !== undefined && text.length > end + 30;
}

function isEstimated(node: Nodes): boolean {
  return node.data?.estimated === true || ('children' in node && node.children.some(isEstimated));
}

export function doubtsAbout(draft: Draft, title: string, verdict: string): string[] {
  const { question, blocks, path, status } = draft;
  const all = [...(question ?? []), ...blocks];
  const asksAgain = blocks
    .slice(1, -1)
    .some((block) => block.type === 'paragraph' && isQuestion(textOf(block)));
  return [
    question !== undefined &&
      asksAgain &&
      'The answer holds another question, which may be a ruling of its own.',
    // The second paragraph of a statement may be the erratum that the first sums up.
    blocks.slice(question ? 1 : 2).some(citesAnew) &&
      'A later paragraph cites a page or rule, and may be a ruling of its own.',
    blocks.some(listsQuestions) && 'This lists several questions, which may each be a ruling.',
    textOf(blocks).length > OVERLONG && 'This is long for one ruling, and may hold several.',
    isAmended(draft) && 'The answer was edited afterwards, which may overturn the verdict.',
    hasCue('unsettled', `${path.at(-1)?.text} ${title} ${textOf(all)}`) &&
      'The document marks part of this as unsettled.',
    status !== undefined &&
      !SETTLED.test(status) &&
      `The document gives its status as "${shorten(status, 60)}".`,
    question === undefined &&
      !isQuestion(title) &&
      isBareAnswer(verdict) &&
      'The document gives this answer no question.',
    hasCue('hedge', verdict) && 'Whoever answered was not sure.',
    POINTS_AWAY.test(verdict) && 'The verdict points to another ruling, which will not be beside it.',
    all.some(isEstimated) && 'A line is drawn through some words. Check which against the document.',
    path.some(({ struck }) => struck) && 'A heading above it is struck out, in whole or in part.',
  ].filter((doubt) => doubt !== false);
}
