/** Paragraphs that serve as headings, though the document does not mark them as such. */
import type { Heading } from 'mdast';
import { isCourtesy, precedesSignature } from '../courtesy.ts';
import { hasHidden } from '../hidden.ts';
import { ANSWER_MARKER, COLLECTION, PART_LABEL, QUESTION_MARKER } from '../markers.ts';
import { endsSentence, isQuestion, OPENERS, words } from '../prose.ts';
import { contains, leadOf, textOf } from '../tree.ts';
import type { Block } from '../types.ts';
import { questionAt, YES_OR_NO } from './questions.ts';

const NAMES_A_TOPIC = /^(?:what|when|where|who|why|how|during|after|before|at|in|the|a|an|your)$/;
/** A line with one of these is more likely a statement that has lost its full stop. */
export const STATES =
  /\b(?:is|are|was|were|has|have|do|does|can|cannot|may|must|will|should|not|never|always|only|except|unless|suppose|say|imagine|you|it|they|I|we)\b|n[’']t/i;

function isMarked(text: string): boolean {
  return PART_LABEL.test(text) || /: ./.test(text) || QUESTION_MARKER.test(text) || ANSWER_MARKER.test(text);
}

function isBoldHeading(block: Block): boolean {
  const text = textOf(block);
  return (
    leadOf(block)?.trim() === text &&
    words(text).length <= 10 &&
    !endsSentence(text) &&
    !isQuestion(text) &&
    !isMarked(text)
  );
}

/** A phrase with no full stop, between a finished answer and the next question. */
function isPlainHeading(block: Block, previous: Block | undefined, next: Block | undefined): boolean {
  const text = textOf(block);
  if (!/^\p{Lu}[^.!?;,()[\]]{2,90}$/u.test(text) || !next || !questionAt(next)) return false;
  if (
    isMarked(text) ||
    isCourtesy(text) ||
    YES_OR_NO.test(`${text}.`) ||
    hasHidden(block) ||
    contains(block, 'link')
  )
    return false;
  const [first = '', ...others] = words(text.toLowerCase());
  const phrase = OPENERS.has(first) ? NAMES_A_TOPIC.test(first) && others.length > 0 : true;
  // "Judge rulings:" labels the rulings of the heading above it.
  const labels = text.endsWith(':') && COLLECTION.test(text);
  const before = previous ? textOf(previous) : '';
  const finished =
    !previous || previous.type !== 'paragraph' || (endsSentence(before) && !precedesSignature(before));
  return phrase && !STATES.test(text) && !labels && finished && previous?.type !== 'heading';
}

/** "Errata" alone labels a part of a card's entry, but over a list or after an answer it opens a section. */
function opensErrata(blocks: Block[], index: number): boolean {
  if (!/^errata$/i.test(textOf(blocks.slice(index, index + 1)))) return false;
  const next = blocks[index + 1];
  if (next?.type === 'list' && next.ordered && next.children.length > 1) return true;
  const before = blocks
    .slice(Math.max(0, index - 4), index)
    .flatMap((block): Block[] => (block.type === 'list' ? (block.children.at(-1)?.children ?? []) : [block]));
  const asked = before.findLastIndex((block) => questionAt(block));
  const question = before[asked];
  if (!question) return false;
  const since = before.slice(asked + 1);
  // The answer may be in the question's own paragraph.
  const answered = since.length > 0 || !isQuestion(textOf(question));
  return answered && !since.some((block) => block.type === 'heading' || isBoldHeading(block));
}

/** The depth of the heading that a paragraph is, if any: below every real one, but above the questions under it. */
export function impliedDepth(blocks: Block[], index: number): Heading['depth'] | undefined {
  const [previous, block, next] = [blocks[index - 1], blocks[index], blocks[index + 1]];
  if (!block || (previous && isQuestion(textOf(previous)))) return undefined;
  if (!isBoldHeading(block) && !isPlainHeading(block, previous, next) && !opensErrata(blocks, index))
    return undefined;
  const overQuestion = next?.type === 'heading' && previous?.type !== 'heading' && questionAt(next);
  return overQuestion ? (Math.max(next.depth - 1, 1) as Heading['depth']) : 6;
}
