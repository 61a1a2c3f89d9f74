/** Where paragraphs really start and end, whatever the file says. */
import type { Paragraph } from 'mdast';
import { anyOf } from '../languages/index.ts';
import { endsSentence, isQuestion, sentences, startsLowerCase, words } from '../prose.ts';
import { rawText, slice, sliceAt } from '../tree.ts';
import type { Block } from '../types.ts';
import { answerOf } from '../yes-no.ts';
import { openingOf } from './opening.ts';

const LABELS = anyOf('question', 'answer', 'old', 'new', 'decision', 'source');
/** A label in the middle of a paragraph, after a finished sentence. */
const INNER_LABEL = new RegExp(
  String.raw`(?<=[.!?;][”’"')\]]? ?)(?=${LABELS} ?\d{0,3} ?:)|(?<=\? )(?=[AR][.)] )|(?<=[\p{L})] )(?=Q: )`,
  'giu',
);
/** A marked question with no question mark, up to its marked answer. */
const UNMARKED_END = /^Q: [^?\n]{1,600}? (?=A: )/;
/** The button that unfolded an answer, pasted after its question. */
const BUTTON = new RegExp(String.raw`(?<=\? )${anyOf('navigation')} ?[»›…]?$`, 'gimu');
/** "** Heron **" or "=== Heron ===": bold as it is typed where there is none. */
const DECORATED = /^([*=#_~-])\1+ ?([^*=#]{1,90}?) ?\1{2,}$/;
export const TYPED_BULLET = /^(?:[•◦▪■●‣·] ?|[-–*] (?=\p{L}))/u;
/** As a forum heads a post. Its time tells it from "The designer wrote:", which is part of an answer. */
export const POST_HEADER =
  /^(?:\S+(?: \S+)? (?:wrote: ?↑?|— )|(?:Post(?:ed)? ?)?by \S+(?: \S+)? » )[\p{L}\d ,./-]{6,30} \d\d?:\d\d(?: ?[ap]m)?/iu;
/** How much of the next line is looked at. */
const PEEK = 300;

/** Where each question starts in "Can I? No. May I? Yes.", a FAQ that has lost its line breaks. */
function runOnQuestions(text: string): number[] {
  const all = text.split('? ', 3).length < 3 ? [] : sentences(text);
  let end = 0;
  const starts = all.flatMap((sentence, index) => {
    const start = text.indexOf(sentence, end);
    const next = all[index + 1] ?? '';
    end = start + sentence.length;
    const answered = isQuestion(sentence) && answerOf(next);
    return answered && !isQuestion(all[index - 1] ?? '') ? [start] : [];
  });
  return starts[0] === 0 && !openingOf(text).meaning ? starts : [];
}

/** The line breaks that the author meant, as against those that only wrap a sentence. */
function meantBreaks(block: Paragraph, text: string): number[] {
  const [hard, styled] = [new Set<number>(), new Set<number>()];
  let offset = 0;
  for (const child of block.children) {
    if (child.type === 'break') hard.add(offset);
    if (child.type === 'strong' || child.type === 'emphasis')
      styled.add(offset - 1).add(offset + rawText(child).length);
    offset += rawText(child).length;
  }
  let start = 0;
  return [...text.matchAll(/\n/g)].flatMap(({ index }) => {
    const [before, after] = [text.slice(start, index).trim(), text.slice(index + 1, index + PEEK).trim()];
    const wholeLine = styled.has(start - 1) && styled.has(index);
    const { meaning, lead, number, reference, date } = openingOf(after.split('\n', 1)[0] ?? '');
    const finished = !before || endsSentence(before) || before.endsWith(':') || isQuestion(before);
    const names = start === 0 && words(before).length <= 5 && !before.endsWith(',');
    start = index + 1;
    if (meaning === 'question' || meaning === 'answer' || (finished && number) || TYPED_BULLET.test(after))
      return [index];
    if (startsLowerCase(after) && !before.endsWith('?')) return [];
    const opens = finished && (styled.has(index) || (lead ?? reference ?? date) !== undefined);
    const answers = isQuestion(before) && !isQuestion(text);
    return hard.has(index) || wholeLine || opens || answers || names ? [index] : [];
  });
}

export function paragraphsOf(block: Paragraph): Paragraph[] {
  const text = rawText(block);
  const labels = [...text.matchAll(INNER_LABEL)].map(({ index }) => index);
  const cuts = [
    0,
    ...runOnQuestions(text),
    ...labels,
    UNMARKED_END.exec(text)?.[0].length ?? 0,
    ...[...text.matchAll(BUTTON)].flatMap(({ 0: button, index }) => [index, index + button.length]),
    POST_HEADER.exec(text)?.[0].length ?? 0,
    ...(text.includes('\n') ? meantBreaks(block, text) : []),
  ];
  return sliceAt(block, cuts).map((part, index) => {
    const [whole = '', , name] = DECORATED.exec(rawText(part)) ?? [];
    const inner = name && slice(part, whole.indexOf(name), whole.indexOf(name) + name.length)[0];
    const children = inner ? [{ type: 'strong' as const, children: inner.children }] : part.children;
    const look = { ...block.data?.look, ...(index > 0 && { tight: true, ruled: false, tab: 0 }) };
    return { ...part, children, data: { look } };
  });
}

/** A converter may end a paragraph at a page's end, in the middle of a sentence. */
export function rejoined(blocks: Block[]): Block[] {
  const joined: Block[] = [];
  for (const block of blocks) {
    const last = joined.at(-1);
    const broken =
      last?.type === 'paragraph' &&
      block.type === 'paragraph' &&
      /^\p{Ll}{2}/u.test(rawText(block)) &&
      /.{60}[\p{Ll},]$/u.test(rawText(last.children.at(-1) ?? last).slice(-61));
    if (broken)
      joined[joined.length - 1] = {
        ...last,
        children: [...last.children, { type: 'text', value: ' ' }, ...block.children],
      };
    else joined.push(block);
  }
  return joined;
}
