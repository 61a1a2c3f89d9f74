/** Glyphs → words → spans of text, with the marks that fonts and drawn lines give them. */
import { cleanText } from '../clean-text.ts';
import { BULLET, startsLower } from '../lines.ts';
import { commonest, median } from './measure.ts';
import type { Box, Drawing, Glyph, Sheet, Span } from './types.ts';

const BOLD = /bold|black|heavy|demi|[-,]bd|[-,]medi(?:ital)?$|(?:cm|sf)bx|-w[6-9]/i;
const ITALIC = /ital|oblique|kursiv|(?:-|bold|bd)it\b|(?:cm|sf)ti/i;
const MARKER = /^(?:\(?(?:\d{1,3}|\p{L}\d{0,3}|[ivx]{2,4}) ?[.):：]|\d+(?:\.\d+)+\.?|[QA]|§)$/u;
const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}]/u;
const RAISED = new Map([...'0123456789+-'].map((sign, index) => [sign, '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻'.charAt(index)]));
/** In ems: the narrowest gap that may part columns or cells. */
export const WIDE = 0.8;
/** A page with more pieces than this is a map or a chart, and is read from the top down. */
export const MOST_SPANS = 3000;

/** A glyph with the gap before it, in ems. */
type Letter = Glyph & { gap: number; spaced: boolean; struck?: boolean; underlined?: boolean };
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
      if (row.length > 0 && level && gap > -1) rows.at(-1)?.push(Object.assign(glyph, { gap, spaced }));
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
  return rows.some((row) => {
    const { y, style } = row[row.length >> 1] as Letter;
    const height = (y - (top + bottom) / 2) / style.size;
    if (height < -0.3 || height > 0.55) return false;
    const own = row.filter(({ x, width }) => x + width / 2 > left && x + width / 2 < right);
    // A border overhangs the words.
    const fits = (own[0]?.x ?? Infinity) - left < style.size * 0.4 && right - rightOf(own) < style.size;
    if (height > 0.15) for (const letter of own) letter.struck = true;
    else if (fits) for (const letter of own) letter.underlined = true;
    return height > 0.15 ? own.length > 0 : fits;
  });
}

/** Cuts at wide gaps and at cell borders, but not after a bullet or number, nor in a justified line. */
function cut(row: Row, neighbours: Row[], borders: Box[]): Row[] {
  const gaps = row.filter(({ spaced }) => spaced);
  const isProse = (other: Row): boolean => {
    const widths = other.filter(({ spaced }) => spaced).map(({ gap }) => gap);
    const widest = median(widths) * 1.5;
    return widths.length > 3 && widths.every((width) => width < widest);
  };
  const justified = neighbours.some(
    (other) => Math.abs(rightOf(other) - rightOf(row)) < 1.5 && isProse(other) && other.length > 20,
  );
  const usual = justified ? median(gaps.map(({ gap }) => gap)) : 0;
  const parts: Row[] = [];
  for (const letter of row) {
    const { x, y, gap, spaced, style } = letter;
    const part = parts.at(-1);
    const bordered =
      spaced &&
      borders.some(
        (box) => box.left < x && box.right > x - gap * style.size && box.top < y && box.bottom > y - 2,
      );
    if (part && !bordered && (gap < WIDE || (gap < usual * 1.25 && gap < 12))) part.push(letter);
    else parts.push([letter]);
  }
  return parts;
}

function toSpan(row: Row, page: number): Span {
  const size = commonest(row.map(({ style }) => [Math.round(style.size * 2) / 2, 1])) ?? 10;
  const y = median(row.map((letter) => letter.y));
  const runs: Span['runs'] = [];
  // Right-to-left text is drawn from the left. Numbers and Latin words in it keep their order.
  const backwards = row.filter(({ text }) => RIGHT_TO_LEFT.test(text)).length > row.length / 2;
  row.forEach((letter, index) => {
    const { font, colour, thickened, slanted } = letter.style;
    const face = font.name ?? '';
    const bold = Boolean(thickened || font.bold || font.black || BOLD.test(face));
    const italic = Boolean(slanted || letter.underlined || font.italic || ITALIC.test(face));
    const struck = Boolean(letter.struck);
    const raised = letter.style.size < size * 0.9 && letter.y < y - size * 0.2;
    const alone = index === 0 && (row[1]?.spaced ?? true);
    const symbol =
      alone &&
      /^[\uF020-\uF0FF]|^o.*courier|dings|dingbat/i.test(letter.text + face) &&
      row[1]?.style.font !== font;
    const text =
      (symbol ? '•' : (raised && RAISED.get(letter.text)) || letter.text) +
      (row[index + 1]?.spaced ? ' ' : '');
    const last = runs.at(-1);
    if (last?.face === face && last.bold === bold && last.italic === italic && last.struck === struck)
      last.text += text;
    else runs.push({ text, bold, italic, struck, face, colour });
  });
  if (backwards)
    for (const run of runs.reverse())
      run.text = (run.text.match(/\w(?:[\w .,:/-]*\w)?|./gu) ?? []).reverse().join('');
  for (const run of runs) run.text = cleanText(run.text.replace(/\u00AD$/, '-'));
  return {
    page,
    left: row[0].x,
    right: rightOf(row),
    y,
    size,
    runs,
    text: runs.map(({ text }) => text).join(''),
  };
}

export function joined(a: Span, b: Span, space = ' '): Span {
  const runs = [
    ...a.runs.map((run) => (run === a.runs.at(-1) ? { ...run, text: run.text + space } : run)),
    ...b.runs,
  ];
  return {
    ...b,
    ...a,
    size: b.text.length > a.text.length ? b.size : a.size,
    right: b.right,
    y: b.y,
    text: a.text + space + b.text,
    runs,
  };
}

/** Puts each bullet, number or drop capital in front of the text beside it, whenever it was drawn. */
function attachMarkers(spans: Span[], borders: Box[]): Span[] {
  const kept = new Set(spans);
  for (const marker of spans) {
    const { text, left, right, y, size } = marker;
    const listed = MARKER.test(text) || BULLET.exec(`${text} x`)?.[0] === `${text} `;
    if (!listed && text.length > 1) continue;
    const drops = (span: Span): boolean =>
      text.length === 1 &&
      text !== text.toLowerCase() &&
      size > span.size * 1.8 &&
      span.y > y - size * 0.8 &&
      span.y < y + 2 &&
      span.left < right + span.size;
    const level = (span: Span): boolean =>
      listed && Math.abs(span.y - y) < span.size * 0.6 && span.left < right + span.size * 5;
    const [next] = spans
      .filter((span) => kept.has(span) && span.left > (left + right) / 2 && (drops(span) || level(span)))
      .sort((a, b) => (Math.abs(a.y - b.y) > 4 ? a.y - b.y : a.left - b.left));
    if (
      !next ||
      MARKER.test(next.text) ||
      borders.some((box) => box.left > right && box.left < next.left && box.top < y && box.bottom > y - 2)
    )
      continue;
    Object.assign(next, joined(marker, next, drops(next) && startsLower(next.text) ? '' : ' '), {
      size: next.size,
    });
    kept.delete(marker);
  }
  return [...kept];
}

export function toSheet({ width, height, glyphs, shapes: drawn }: Drawing, page: number): Sheet {
  const rows = toRows(glyphs);
  const shapes = rows.length * drawn.length < MOST_SPANS ** 2 ? drawn : [];
  const borders = shapes.filter(({ left, right, top, bottom }) => right - left < 2.5 && bottom - top > 6);
  const rules: Box[] = [];
  const level = shapes.filter(
    ({ left, right, top, bottom }) => bottom - top < 3.2 && right - left > (bottom - top) * 2 + 1,
  );
  for (const box of level
    .filter((line) => !decorate(rows, line))
    .sort((a, b) => Math.round(a.top) - Math.round(b.top) || a.left - b.left)) {
    const last = rules.at(-1);
    if (last && Math.abs(box.top - last.top) < 1 && box.left < last.right + 4 && box.left >= last.left)
      last.right = Math.max(last.right, box.right);
    else rules.push({ ...box });
  }
  // Browsers draw their bullets as shapes.
  const dots = shapes.filter(
    ({ left, right, top, bottom }) =>
      right - left > 1.8 && right - left < 7 && Math.abs(right - left - bottom + top) < 0.5,
  );
  const spans = rows.flatMap((row, index) => {
    const [{ x, y, style }] = row;
    const dot = dots.find(
      (box) =>
        box.right < x &&
        box.right > x - style.size * 1.5 &&
        box.bottom < y + 1 &&
        box.top > y - style.size * 0.8,
    );
    const neighbours = rows.slice(Math.max(0, index - 4), index + 5).filter((other) => other !== row);
    const parts = cut(row, neighbours, borders);
    if (dot) parts.unshift([{ ...row[0], text: '•', x: dot.left, width: dot.right - dot.left }]);
    return parts.map((part) => toSpan(part, page)).filter(({ text }) => text.trim());
  });
  return { width, height, spans: spans.length < MOST_SPANS ? attachMarkers(spans, borders) : spans, rules };
}
