/** Joins the wrapped lines of a PDF or a text file into paragraphs, by geometry, type and shape alone. */
import { endsSentence, isQuestion } from '../prose.ts';
import type { Look } from '../types.ts';

export interface Run {
  text: string;
  bold?: boolean;
  italic?: boolean;
  struck?: boolean | undefined;
  /** The line that strikes it out does not start and end with its letters. */
  estimated?: boolean | undefined;
}

/** A printed line. `left`, `right` and `edge` are measured from the left of its column, in the unit of `size`. */
export interface Line {
  /** The page or line number. */
  place: number;
  text: string;
  runs: Run[];
  left: number;
  right: number;
  /** Where its column ends. */
  edge: number;
  size: number;
  /** The extra space above it, in ems. The first line of a column or page has none. */
  gap: number | undefined;
  look: Look;
}

export type Lines = [Line, ...Line[]];

export const BULLET = /^(?:(?:[•◦▪▫■□●○‣⁃·∙◆◇♦❖►▶▸➢➤✓✔・]|--(?!-))\s*|[-*+–—]\s+)(?=\S)/;
/** "1.", "(a)", "iv.", "2.1", "§3", or one letter as a label. */
const NUMBERING =
  /^(?:\(?(?:\d{1,3}|\p{L}\d{0,3}|[ivx]{2,4})[.)]\s|\d+(?:\.\d+)+[.:]?\s+[\p{Lu}\p{Lo}]|§ ?\d)/u;
const LETTER_LABEL = /^\p{Lu}\.? ?\d{0,3} ?[:：]|^\p{Lo}\d{0,3}：/u;
const LABEL = /^(?:[\p{Lu}\p{Lo}][^\s:：.?,]*(?: [^\s:：.?,]+){0,2} ?[:：]|\p{Lu}{3}[^:.?]{0,40}:)/u;
const LEADER = /(?:[.·] ?){6}|…{3}/;
/** A comma or a very short word, at which no author ends a line. */
const DANGLING = /(?: \p{Ll}{1,3}|\p{Ll},|\S-)$/u;
/** How many lines on each side are looked at, to measure the width at which text wraps. */
const NEARBY = 16;

/** Cuts a list before each item that `starts` a new group. */
export function groups<T>(
  items: T[],
  starts: (item: T, group: [T, ...T[]], index: number) => boolean,
): [T, ...T[]][] {
  const found: [T, ...T[]][] = [];
  for (const [index, item] of items.entries()) {
    const open = found.at(-1);
    if (open && !starts(item, open, index)) open.push(item);
    else found.push([item]);
  }
  return found;
}

export function startsLower(text: string): boolean {
  return /^[(“"‘]?(?!https?:|www\.)\p{Ll}/u.test(text);
}

/** Whether a sentence plainly goes on from one line to the next. */
export function runsOn(before: string, after: string): boolean {
  return startsLower(after) && !endsSentence(before) && !NUMBERING.test(after);
}

export function isAlike(a: Run, b: Run): boolean {
  return a.bold === b.bold && a.italic === b.italic && a.struck === b.struck && a.estimated === b.estimated;
}

const isListed = (text: string): boolean => BULLET.test(text) || NUMBERING.test(text);

function isBold({ runs }: Line): boolean {
  return runs.some(({ bold }) => bold) && runs.every(({ bold, text }) => bold || !/\p{L}/u.test(text));
}

/** Where lines wrap around this one: at the ends of the nearest that run on, in its own block if there are any. */
function wrapEdge(lines: Line[], index: number): number {
  const { edge, right, size } = lines[index] as Line;
  const wraps: { edge: number; away: number }[] = [];
  for (const step of [-1, 1]) {
    let away = 0;
    for (let at = step < 0 ? index - 1 : index; Math.abs(at - index) < NEARBY; at += step) {
      const [line, next] = [lines[at], lines[at + 1]];
      if (!line || next?.size !== size || (line.edge !== edge && next.gap === undefined)) break;
      away += (next.gap ?? 1) > 0.3 ? NEARBY : 1;
      if (line.right - line.left > size * 8 && runsOn(line.text, next.text))
        wraps.push({ edge: Math.max(line.right, next.right), away });
    }
  }
  const inBlock = wraps
    .filter(({ away }) => away < NEARBY)
    .sort((a, b) => a.away - b.away)
    .slice(0, 4);
  const measured = (inBlock.length > 0 || wraps.length < 2 ? inBlock : wraps).map((wrap) => wrap.edge);
  // A line far longer than those that wrap was not wrapped with them.
  return right < Math.max(...measured) * 1.25 ? Math.max(right, ...measured) : edge;
}

/** Whether the next line's first word would not have fitted on this one. */
function isFull(line: Line, next: Line, edge: number): boolean {
  const word = /^\p{Lo}|^\S*/u.exec(next.text)?.[0] ?? '';
  const needed = ((next.right - next.left) / next.text.length) * (word.length + 1) * 1.2;
  const spare = (edge - line.right) * (line.look.centred && next.look.centred ? 2 : 1);
  return spare < needed + Math.max(line.size, edge * 0.05);
}

/** Whether the type changes between two lines as it does between blocks, and not as it may within a sentence. */
function changesType(last: Line, line: Line, closed: boolean, alone: boolean): boolean {
  const [end, start] = [last.runs.at(-1), line.runs[0]];
  if (end?.bold === start?.bold && end?.italic === start?.italic && last.look.style === line.look.style)
    return false;
  const mixed = last.runs.length > 1 && line.runs.length > 1;
  if (closed) return !mixed || end?.bold !== start?.bold;
  const isHeading = alone && (isBold(last) || (last.runs.length === 1 && Boolean(end?.italic)));
  return isHeading || (isBold(line) && line.gap === undefined);
}

/** Whether a line that stops in mid-sentence, short of the margin, goes on all the same. */
function dangles(last: Line, { text }: Line, edge: number): boolean {
  const midSentence = last.text.length > 12 && startsLower(last.text.slice(last.text.lastIndexOf(' ') + 1));
  return (
    midSentence && (DANGLING.test(last.text.slice(-6)) || last.right > edge * 0.7 || /^[-+(]?\d/.test(text))
  );
}

function continues(paragraph: Lines, lines: Line[], index: number, bodySize: number): boolean {
  const [first, last, line] = [paragraph[0], paragraph.at(-1) as Line, lines[index] as Line];
  const { text, gap = 0, size, look } = line;
  if (look.ruled || LEADER.test(last.text) || LETTER_LABEL.test(text)) return false;
  const finished = endsSentence(last.text) || ':：]'.includes(last.text.slice(-1));
  const edge = wrapEdge(lines, index - 1);
  const full = isFull(last, line, edge);
  const resized = Math.abs(size / last.size - 1);
  const near = full
    ? gap < 1.3
    : gap < 0.3 && !finished && (last.text.length > 12 || isQuestion(text)) && !look.tab;
  // "… (pages 32- / 35) for more" has no list item in it.
  const closesBracket = /^\w+\)/.test(text) && last.text.lastIndexOf('(') > last.text.lastIndexOf(')');
  const isAside = /^\([\d.]+\) \p{Ll}/u.test(text) && /\.\d/.test(text) && !finished;
  if ((runsOn(last.text, text) || closesBracket || isAside) && near && resized < 0.2) return true;

  const [large, alone, sameColumn] = [size > bodySize * 1.15, paragraph.length === 1, line.gap !== undefined];
  const usualGap = alone ? 0 : Math.max(last.gap ?? 0, 0);
  if (resized > 0.06 || gap > usualGap + (large ? 0.4 : 0.25) || look.tab || LEADER.test(text)) return false;
  const closed = finished || !full;
  if (changesType(last, line, closed, alone) || (closed && LABEL.test(text))) return false;
  const shift = look.centred ? 0 : (line.left - last.left) / size;
  const outdented = line.left < first.left + size / 2;
  // Under a hanging indent, each line at the margin starts an item.
  if (sameColumn && outdented && shift < -0.6 && paragraph.length > 1 && !last.look.centred) return false;
  if (isListed(text)) {
    // "… against model / 2. Then …" is a wrapped sentence, unless it lines up with the item before.
    const sibling = isListed(first.text) ? outdented : shift > 0.5;
    return !closed && !sibling && sameColumn && /^[-+–—(\w]/.test(text);
  }
  if (!finished) {
    // Headings wrap long before the margin.
    const display = large || Boolean(look.centred && last.look.centred && isBold(line));
    return full || (sameColumn && (dangles(last, line, edge) || (display && !NUMBERING.test(last.text))));
  }
  const mayShift = alone && (shift < 0 || isListed(first.text) || first.look.tab || LABEL.test(first.text));
  if (!full || !sameColumn || (Math.abs(shift) > 0.6 && !mayShift)) return false;
  return !isQuestion(last.text) || isBold(line) || LETTER_LABEL.test(first.text) || text.includes('?');
}

export function toParagraphs(lines: Line[], bodySize: number): Lines[] {
  return groups(lines, (_, paragraph, index) => !continues(paragraph, lines, index, bodySize));
}
