/** One field → the rulings in it, which may be bulleted, dated, or written as questions and answers. */
import { readDate } from '../../dates.ts';
import { ANSWER_MARKER, QUESTION_MARKER } from '../../markers.ts';
import { isQuestion } from '../../prose.ts';
import { rawText, slice, textOf } from '../../tree.ts';
import type { Block } from '../../types.ts';

export interface Part {
  question?: Block[];
  date?: string;
  blocks: Block[];
}

const POSSIBLE_MARKER = /(?<=\n|[.!?][”’"')]? )\p{L}{1,9} ?\d{0,3} ?:/gu;
const LEADING_DATE = /^[[(]?([^:\])]{8,20}?)(?:[\])]:?|:| [-–—]) +(?=\S)/;

const opening = (block: Block): string => (block.type === 'paragraph' ? rawText(block) : '');

export function withoutMarker(blocks: Block[], marker: RegExp): Block[] {
  const [first, ...rest] = blocks;
  const found = first && marker.exec(opening(first))?.[0];
  // "A. " opens sentences and lists as well as answers.
  return first?.type === 'paragraph' && found?.includes(':')
    ? [...slice(first, found.length), ...rest]
    : blocks;
}

function cutAtMarkers(block: Block): Block[] {
  if (block.type !== 'paragraph') return [block];
  const text = rawText(block);
  const cuts = [...text.matchAll(POSSIBLE_MARKER)]
    .map(({ index }) => index)
    .filter((index) =>
      [QUESTION_MARKER, ANSWER_MARKER].some((marker) => marker.test(text.slice(index, index + 700))),
    );
  return cuts.length === 0 ? [block] : [0, ...cuts].flatMap((start, at) => slice(block, start, cuts[at]));
}

/** A list that opens the field is a list of rulings; after an introduction, it is part of one. */
function byBullet(blocks: Block[]): Block[][] {
  if (blocks[0]?.type !== 'list') return [blocks];
  const groups: Block[][] = [];
  for (const block of blocks) {
    const last = groups.at(-1) ?? [];
    if (block.type !== 'list' || textOf(last.slice(-1)).endsWith(':')) last.push(block);
    else {
      for (const { children } of block.children) {
        const answers =
          groups.length > 0 && /^\p{L}+ ?:/u.test(textOf(children)) && ANSWER_MARKER.test(textOf(children));
        if (answers) groups.at(-1)?.push(...children);
        else groups.push([...children]);
      }
    }
  }
  return groups;
}

const isMarkedQuestion = (block: Block): boolean =>
  QUESTION_MARKER.test(opening(block)) && isQuestion(opening(block));

function byOpening(blocks: Block[]): Part[] {
  const parts: Part[] = [];
  for (const block of blocks.flatMap(cutAtMarkers)) {
    const [text, last] = [opening(block), parts.at(-1)];
    const dated = LEADING_DATE.exec(text);
    if (dated?.[1] && readDate(dated[1], 'day-first') && block.type === 'paragraph') {
      parts.push({ date: dated[1], blocks: slice(block, dated[0].length) });
    } else if (!last || (QUESTION_MARKER.test(text) && !last.blocks.every(isMarkedQuestion)))
      parts.push({ blocks: [block] });
    else last.blocks.push(block);
  }
  return parts;
}

function withQuestion(part: Part): Part {
  const [first, ...others] = part.blocks;
  if (!first || others.length === 0) return part;
  const marked = part.blocks.findIndex(
    (block) => /^\p{L}+ ?\d* ?:/u.test(opening(block)) && ANSWER_MARKER.test(opening(block)),
  );
  const quoted = others[0]?.type === 'blockquote' && opening(first).includes('?');
  if (marked < 1 && !quoted && !isQuestion(opening(first)) && !QUESTION_MARKER.test(opening(first)))
    return part;
  const length = Math.max(
    marked,
    part.blocks.findIndex((block) => !isMarkedQuestion(block)),
    1,
  );
  const [next, ...rest] = part.blocks.slice(length);
  const answer = [...(next?.type === 'blockquote' ? next.children : next ? [next] : []), ...rest];
  return {
    ...part,
    question: part.blocks.slice(0, length).flatMap((block) => withoutMarker([block], QUESTION_MARKER)),
    blocks: withoutMarker(answer, ANSWER_MARKER),
  };
}

export function rulingsInField(blocks: Block[]): Part[] {
  return byBullet(blocks).flatMap(byOpening).map(withQuestion);
}
