/** Glyphs → words → spans of text, with the marks that fonts and drawn lines give them. */
import { cleanText } from '../clean-text.ts';
import { BULLET, groups, isAlike, startsLower } from '../lines.ts';
import type { Drawing, Glyph } from './drawing.ts';
import { commonest, median } from './measure.ts';
import type { Box, Sheet, Span } from './types.ts';

const MARKER = /^(?:\(?(?:\d{1,3}|\p{L}\d{0,3}|[ivx]{2,4}) ?[.):：]|\d+(?:\.\d+)+\.?|[QA]|§)$/u;
/** A letter and its typeface, where the letter is drawn as a bullet. */
const SYMBOL = /^[\uF020-\uF0FF]|^o.*courier|dings|dingbat/i;
const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}]/u;
const RAISED = new Map([...'0123456789+-'].map((sign, index) => [sign, '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻'.charAt(index)]));
/** In ems: the narrowest gap that may part columns or cells. */
export const WIDE = 0.8;
/** A page with more pieces than this is a map or a chart, and is read from the top down. */
export const MOST_SPANS = 3000;

/** A glyph with the gap before it, in ems. */
type Letter = Glyph & {
  gap: number;
  spaced: boolean;
  struck?: boolean;
  estimated?: boolean;
  underlined?: boolean;
};
type Row = [Letter, ...Letter[]];

const rightOf = (row: Glyph[]): number => (row.at(-1)?.x ?? 0) + (row.at(-1)?.width ?? 0);

/** Letters that are drawn one after another along a baseline. */
function toRows(glyphs: Glyph[]): Row[] {
  const rows: Row[] = [];
  let spaced = false;
  for (const glyph of glyphs) {
    if (glyph.text.trim()) {
      const row = rows.at(-1) ?? [];
      const [last, { size }] = [row.at(-1) ?? glyph, glyph.style];
      const em = Math.max(size, last.style.size);
      const gap = (glyph.x - rightOf(row)) / em;
      const level = Math.abs(glyph.y - last.y) < em * 0.55 && em < Math.min(size, last.style.size) * 2.2;
      const dropCapital = row.length === 1 && startsLower(glyph.text) && glyph.y < last.y + 1 && gap < 0.14;
      if (row.length > 0 && (level || dropCapital) && gap > -1)
        rows.at(-1)?.push(Object.assign(glyph, { gap, spaced }));
      else rows.push([Object.assign(glyph, { gap: 0, spaced: false })]);
    }
    spaced = !glyph.text.trim();
  }
  for (const row of rows) {
    // In letter-spaced text, a word gap is one that is wider than the usual gap.
    const inner = row
      .slice(1)
      .filter(({ gap, spaced, text }) => !spaced && gap < WIDE && text.toLowerCase() !== text.toUpperCase());
    const tracking = inner.length > 2 ? Math.max(0, median(inner.map(({ gap }) => gap))) : 0;
    for (const letter of row.slice(1)) {
      letter.gap -= tracking;
      letter.spaced = letter.gap > 0.14 || (letter.spaced && letter.gap > 0.03);
    }
  }
  return rows;
}

/** Marks the letters that a level line runs through or under. Returns whether it is such a line. */
function decorate(rows: Row[], { left, right, top, bottom }: Box): boolean {
  const marked = rows.filter((row) => {
    const { y, style } = row[row.length >> 1] as Letter;
    const height = (y - (top + bottom) / 2) / style.size;
    if (height < -0.42 || height > 0.55 || right - left < style.size * 0.2) return false;
    const own = row.filter(({ x, width }) => x + width / 2 > left && x + width / 2 < right);
    // In ems. A border overhangs the words, and a line drawn by hand may stop inside a letter.
    const overhangs = [(own[0]?.x ?? Infinity) - left, right - rightOf(own)].map((by) => by / style.size);
    const fits = overhangs.every((by, end) => by > -0.12 && by < (end ? 1 : 0.4));
    if (height > 0.15) for (const letter of own) Object.assign(letter, { struck: true, estimated: !fits });
    else if (fits) for (const letter of own) letter.underlined = true;
    return height > 0.15 ? own.length > 0 : fits;
  });
  return marked.length > 0;
}

function hasBorder(borders: Box[], from: number, to: number, y: number): boolean {
  return borders.some(
    ({ left, right, top, bottom }) => left < to && right > from && top < y && bottom > y - 2,
  );
}

/** Cuts at wide gaps and at cell borders, but not at the stretched spaces of a justified line. */
function cut(row: Row, neighbours: Row[], borders: Box[]): Row[] {
  const spacesOf = (own: Row): number[] => own.filter(({ spaced }) => spaced).map(({ gap }) => gap);
  const justified = neighbours.some((other) => {
    if (Math.abs(rightOf(other) - rightOf(row)) > 1.5 || other.length <= 20) return false;
    const spaces = spacesOf(other);
    const widest = median(spaces) * 1.5;
    return spaces.length > 3 && spaces.every((space) => space < widest);
  });
  const wide = justified ? Math.max(WIDE, Math.min(12, median(spacesOf(row)) * 1.25)) : WIDE;
  return groups(row, ({ x, y, gap, spaced, style }) => {
    return gap >= wide || (spaced && hasBorder(borders, x - gap * style.size, x, y));
  });
}

function toSpan(row: Row, page: number): Span {
  const size = commonest(row.map(({ style }) => [Math.round(style.size * 2) / 2, 1])) ?? 10;
  const y = median(row.map((letter) => letter.y));
  const runs: Span['runs'] = [];
  row.forEach(({ text: own, style, struck, estimated, underlined, y: height }, index) => {
    const [{ face, colour, bold }, next] = [style, row[index + 1]];
    const raised = style.size < size * 0.9 && height < y - size * 0.2;
    const alone = index === 0 && (!next || (next.spaced && next.style.face !== face));
    const sign = alone && SYMBOL.test(own + face) ? '•' : (raised && RAISED.get(own)) || own;
    const text = next?.spaced ? `${sign} ` : sign;
    const run = { text, bold, italic: underlined ?? style.italic, struck, estimated, face, colour };
    const last = runs.at(-1);
    if (last?.face === face && isAlike(last, run)) last.text += text;
    else runs.push(run);
  });
  // Right-to-left text is drawn from the left. Numbers and Latin words in it keep their order.
  if (row.filter(({ text }) => RIGHT_TO_LEFT.test(text)).length > row.length / 2)
    for (const run of runs.reverse())
      run.text = (run.text.match(/\w(?:[\w .,:/-]*\w)?|./gu) ?? []).reverse().join('');
  for (const run of runs) run.text = cleanText(run.text.replace(/\u00AD$/, '-'));
  const text = runs.map((run) => run.text).join('');
  return { page, left: row[0].x, right: rightOf(row), y, size, runs, text };
}

export function joined(a: Span, b: Span, space = ' '): Span {
  const runs = a.runs.map((run) => (run === a.runs.at(-1) ? { ...run, text: run.text + space } : run));
  const { size } = b.text.length > a.text.length ? b : a;
  return { ...a, size, right: b.right, y: b.y, text: a.text + space + b.text, runs: [...runs, ...b.runs] };
}

/** Puts each bullet or number in front of the text beside it, whenever it was drawn. */
function attachMarkers(spans: Span[], borders: Box[]): Span[] {
  return spans.filter((marker, index) => {
    const { text, left, right, y } = marker;
    if (!MARKER.test(text) && BULLET.exec(`${text} x`)?.[0] !== `${text} `) return true;
    const isLevel = (span: Span): boolean => Math.abs(span.y - y) < span.size * 0.6;
    const [next] = spans
      .filter((span) => isLevel(span) && span.left > (left + right) / 2 && span.left < right + span.size * 5)
      .sort((a, b) => a.left - b.left);
    if (!next || MARKER.test(next.text) || hasBorder(borders, right, next.left, y)) return true;
    // A card's number at the end of a line has the next column beside it.
    const before = spans[index - 1];
    if (before && isLevel(before) && before.left < left && next !== spans[index + 1]) return true;
    Object.assign(next, joined(marker, next), { size: next.size });
    return false;
  });
}

/** A border is often drawn in pieces, one for each cell. */
function joinedRules(pieces: Box[]): Box[] {
  const sorted = pieces.toSorted((a, b) => Math.round(a.top) - Math.round(b.top) || a.left - b.left);
  const rules: Box[] = [];
  for (const piece of sorted) {
    const last = rules.at(-1);
    if (last && Math.abs(piece.top - last.top) < 1 && piece.left < last.right + 4 && piece.left >= last.left)
      last.right = Math.max(last.right, piece.right);
    else rules.push({ ...piece });
  }
  return rules;
}

/** Browsers draw their bullets as shapes. */
function isBulletOf({ x, y, style: { size } }: Glyph, { left, right, top, bottom }: Box): boolean {
  const across = right - left;
  const isDot = across > size * 0.18 && across < size * 0.6 && Math.abs(across - (bottom - top)) < 1.5;
  return isDot && right < x && right > x - size * 1.5 && bottom < y + 1 && top > y - size * 0.8;
}

export function toSheet({ width, height, glyphs, shapes: drawn }: Drawing, page: number): Sheet {
  const rows = toRows(glyphs);
  const shapes = rows.length * drawn.length < MOST_SPANS ** 2 ? drawn : [];
  const borders = shapes.filter(({ left, right, top, bottom }) => right - left < 2.5 && bottom - top > 6);
  const level = shapes.filter(
    ({ left, right, top, bottom }) => bottom - top < Math.min(3.2, (right - left - 1) / 2),
  );
  const rules = joinedRules(level.filter((line) => !decorate(rows, line)));
  const spans = rows.flatMap((row, index) => {
    const neighbours = rows.slice(Math.max(0, index - 4), index + 5).filter((other) => other !== row);
    const parts = cut(row, neighbours, borders);
    const dot = shapes.find((shape) => isBulletOf(row[0], shape));
    if (dot) parts.unshift([{ ...row[0], text: '•', x: dot.left, width: dot.right - dot.left }]);
    return parts.map((part) => toSpan(part, page)).filter(({ text }) => text.trim());
  });
  return { width, height, spans: spans.length < MOST_SPANS ? attachMarkers(spans, borders) : spans, rules };
}
