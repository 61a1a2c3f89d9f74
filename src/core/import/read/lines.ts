/** The lines of a plain text file, one for each paragraph, heading, bullet or table row. */
import { endsSentence, isQuestion } from '../prose.ts';
import { unglue, type Line } from './glued.ts';

export const BULLET = /^(?:--(?!-)\s*|[•◦▪‣·]\s*|[-*+–—]\s+)(?=\S)/;
export const NUMBERED = /^(\d{1,4})(?:\.\d+)*[.)]\s+(?=\S)|^(\d{1,3})(?:\.\d+)+\s+(?=\p{Lu})/u;
export const RULE = /^(?:[-=_*~] ?){3,}$/;

export function cellsOf(text: string): string[] {
  const row = text.trim();
  return startsBlock(row) ? [row] : row.split('\t');
}

function startsBlock(text: string): boolean {
  return [BULLET, NUMBERED, RULE, /^\p{Lu}\S{0,10} ?:/u].some((marker) => marker.test(text));
}

/** The column at which the file is hard-wrapped, if it is. */
function wrapWidth(lines: string[]): number {
  const lengths = lines
    .map((line) => line.length)
    .filter(Boolean)
    .sort((a, b) => a - b);
  const width = lengths[Math.floor(lengths.length * 0.95)] ?? 0;
  const wraps = lines.some(
    (line, index) => line.length > width * 0.7 && /^\s*\p{Ll}/u.test(lines[index + 1] ?? ''),
  );
  return wraps && width >= 35 && width <= 130 ? width : Infinity;
}

function continues(previous: string, line: string, width: number): boolean {
  const [before, text] = [previous.trim(), line.trim()];
  if (!before || !text || startsBlock(text) || RULE.test(before)) return false;
  if (cellsOf(before).length > 1 || cellsOf(text).length > 1 || /^(?:https?:|www\.)/.test(text)) return false;
  if (/^\p{Ll}/u.test(text) && !endsSentence(before)) return true;
  const full = previous.length + 1 + (text.split(' ', 1)[0]?.length ?? 0) >= width * 0.95;
  return full && !isQuestion(before) && !(endsSentence(before) && isQuestion(text));
}

export function logicalLines(source: string): Line[] {
  const physical = source.split('\n').map((line) => line.trimEnd());
  const width = wrapWidth(physical);
  const lines: Line[] = [];
  physical.forEach((text, index) => {
    const last = lines.at(-1);
    if (last && continues(physical[index - 1] ?? '', text, width)) last.text += ` ${text.trim()}`;
    else lines.push({ text: text.trim(), number: index + 1, indent: text.search(/\S/) });
  });
  return lines.flatMap(unglue);
}
