/** Joins wrapped lines into paragraphs, across columns and pages. */
import { endsSentence, isQuestion } from '../../prose.ts';
import { BULLET, commonest, isBold, NUMBER, OUTLINE, overlaps, type Line } from './line.ts';

export type Lines = [Line, ...Line[]];

const LABEL = /^\p{Lu}{3}[^:.?]{0,40}:/u;
const NEARBY = 12;

/** The usual distance between the lines of a paragraph, as a multiple of the type size. */
function leadingOf(lines: Line[]): number {
  const steps = lines.flatMap((line, index): [number, number][] => {
    const step = (line.y - (lines[index - 1]?.y ?? Infinity)) / line.size;
    return step > 0.8 && /^[\p{Ll}\p{Lo}]/u.test(line.text) ? [[Math.round(step * 10) / 10, 1]] : [];
  });
  return commonest(steps) ?? 1.2;
}

/** Whether the next line's first word would not have fitted on this one. */
function isFull(line: Line, next: Line, nearby: Line[]): boolean {
  const column = nearby.filter((other) => overlaps(other, line) && other.size === line.size);
  const edge = Math.max(line.right, ...column.map(({ right }) => right));
  const word = /^\p{Lo}|^\S*/u.exec(next.text)?.[0] ?? '';
  const width = ((next.right - next.left) / next.text.length) * (word.length + 1);
  return line.right + width * 1.3 + line.size > edge && line.right - line.left > line.size * 10;
}

function continues(paragraph: Lines, line: Line, leading: number, nearby: Line[]): boolean {
  const last = paragraph.at(-1) as Line;
  const { text } = line;
  const step = line.page === last.page ? (line.y - last.y) / line.size : -1;
  if (Math.abs(line.size - last.size) > 0.6 || step > leading * 1.25 || line.cells || last.cells)
    return false;
  const finished = endsSentence(last.text) || /[:\]]$/.test(last.text);
  const full = isFull(last, line, nearby);
  if (/^\p{Lu}\S{0,10} ?:|^\p{Lu}\d*[.)] /u.test(text) || NUMBER.test(text) || /^[-–]/.test(text)) {
    // "… against model / A. Then …" is a wrapped sentence.
    const item = NUMBER.test(paragraph[0].text) || BULLET.test(paragraph[0].text);
    return full && !finished && !item && step > 0 && !/^\p{Lu}\S* ?:/u.test(text);
  }
  if (BULLET.test(text) || (OUTLINE.test(text) && (finished || !full || step < 0))) return false;
  if (/^\p{Ll}/u.test(text) && !finished) return true;
  if (isBold(last) && !line.runs[0]?.bold) return false;
  if (finished && (LABEL.test(text) || (line.runs[0]?.bold && !last.runs.at(-1)?.bold))) return false;
  if (isQuestion(last.text) && !paragraph[0].runs[0]?.bold) return full && text.includes('?');
  if (finished && step < 0) return false;
  // Large headings wrap long before the margin.
  const large = nearby.filter(({ size }) => size < line.size / 1.3).length > NEARBY / 2;
  return full || (large && step > 0 && !finished);
}

export function toParagraphs(lines: Line[]): Lines[] {
  const leading = leadingOf(lines);
  const paragraphs: Lines[] = [];
  lines.forEach((line, index) => {
    const open = paragraphs.at(-1);
    const nearby = lines.slice(Math.max(0, index - NEARBY), index + NEARBY);
    if (open && continues(open, line, leading, nearby)) open.push(line);
    else paragraphs.push([line]);
  });
  return paragraphs;
}
