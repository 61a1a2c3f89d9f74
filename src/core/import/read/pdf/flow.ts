/** The regions of every page → one flow of paragraphs and tables. A block's place is its page. */
import type { PhrasingContent } from 'mdast';
import { atLine } from '../../tree.ts';
import type { Block, Look } from '../../types.ts';
import { tableRow, toBlocks } from '../blocks.ts';
import { inline, vocabularyOf } from '../inline.ts';
import { BULLET, groups, runsOn, toParagraphs, type Line } from '../lines.ts';
import { layOut, type Column } from './layout.ts';
import { commonest, median, most } from './measure.ts';
import type { Sheet, Span } from './types.ts';

const SUBSET = /^[A-Z]{6}\+/;
const WEIGHT = /[-,].*|(?:PS|MT| ?(?:Semi|Demi|Extra)?[Bb]old| ?Italic| ?Oblique| ?Regular)+(?=$|[-,])/g;

/** Where no font's name tells its weight, a second font for the same letters is still set apart. */
function markSecondFace(spans: Span[]): void {
  const runs = spans.flatMap((span) => span.runs);
  if (runs.filter(({ bold }) => bold).length > runs.length / 100) return;
  const body = commonest(runs.map(({ face, text }) => [face.replace(SUBSET, ''), text.length]));
  const faces = Map.groupBy(runs, ({ face }) => face.replace(SUBSET, ''));
  const lettersOf = (face = ''): string[] =>
    faces.get(face)?.flatMap(({ text }) => text.match(/\p{L}/gu) ?? []) ?? [];
  const usual = new Set(lettersOf(body));
  for (const [face, own] of faces) {
    const letters = lettersOf(face);
    if (face !== body && letters.filter((letter) => usual.has(letter)).length > letters.length / 2)
      for (const run of own) run.italic ||= !run.bold;
  }
}

/** The usual step from one line of a paragraph to the next, in ems, for each size of type. */
function leadingOf(columns: Span[][]): (size: number) => number {
  const steps = columns.flatMap((lines) =>
    lines.flatMap(({ y, size, text }, index) => {
      const above = lines[index - 1];
      const wraps = above?.size === size && runsOn(above.text, text.replace(/^\p{Lo}/u, 'x'));
      return wraps ? [{ size, step: (y - above.y) / size }] : [];
    }),
  );
  const usual = (some: typeof steps): number => median(some.map(({ step }) => step));
  const bySize = new Map(
    [...Map.groupBy(steps, ({ size }) => size)]
      .filter(([, own]) => own.length > 2)
      .map(([size, own]) => [size, usual(own)]),
  );
  const overall = steps.length > 0 ? usual(steps) : 1.25;
  return (size) => bySize.get(size) ?? overall;
}

/** The margins that pages share, so that a page of indented text is seen to be indented. */
function marginsOf(sheets: Sheet[]): Column {
  const lefts = sheets.flatMap(({ spans }) => spans.map(({ left }) => left)).sort((a, b) => a - b);
  const left = lefts[Math.floor(lefts.length / 25)] ?? 0;
  const widest = median(sheets.map(({ spans }) => most(spans, 'right')));
  return { left, right: Math.max(widest, ((sheets[0]?.width ?? 0) - left) * 0.8) };
}

export function toFlow(sheets: Sheet[], bodySize: number): Block[] {
  const all = sheets.flatMap(({ spans }) => spans);
  markSecondFace(all);
  // A book's left-hand and right-hand pages may have different margins.
  const [even = [], odd = []] = [0, 1].map((side) =>
    all.filter(({ page }) => page % 2 === side).map(({ left }) => Math.round(left)),
  );
  const mirrored = !odd.includes(commonest(even.map((left) => [left, 1])) ?? 0) && sheets.length > 3;
  const sideOf = ({ width, spans }: Sheet): string =>
    `${Math.round(width)} ${mirrored && (spans[0]?.page ?? 0) % 2}`;
  const margins = new Map([...Map.groupBy(sheets, sideOf)].map(([side, alike]) => [side, marginsOf(alike)]));
  const regions = sheets.flatMap((sheet) => {
    return layOut(sheet.spans, sheet.rules, margins.get(sideOf(sheet)) as Column).map((region) => ({
      ...region,
      sheet,
    }));
  });
  const columns = regions.flatMap((region) => ('lines' in region ? [region.lines] : region.cells));
  const [leading, vocabulary] = [leadingOf(columns), vocabularyOf(columns.flat())];

  function toLine(
    own: Span[],
    index: number,
    column: Column,
    { rules, width }: Sheet,
    above = own[index - 1],
  ): Line {
    const span = own[index] as Span;
    const { page, text, runs, left, right, y, size, tab } = span;
    const { face = '', colour = '' } = runs.find((run) => /[\p{L}\d]/u.test(run.text)) ?? {};
    const look: Look = { size, style: face.replace(SUBSET, '').replace(WEIGHT, '') };
    const follows = above?.page === page && above.y < y;
    const ceiling = follows ? above.y : y - size * 3;
    const wide = (column.right - column.left) * 0.6;
    if (
      rules.some(
        (rule) =>
          rule.top > ceiling &&
          rule.top < y - size / 2 &&
          Math.min(rule.right, column.right) - Math.max(rule.left, column.left) > wide,
      )
    )
      look.ruled = true;
    const middles = [column.left + column.right, ...(column.right - column.left > width / 2 ? [width] : [])];
    const aligned = own
      .slice(Math.max(0, index - 3), index + 4)
      .some((other) => Math.abs(other.left - left) < 0.3 && Math.abs(other.right - right) > 1);
    if (
      !aligned &&
      !BULLET.test(text) &&
      left > column.left + size &&
      middles.some((middle) => Math.abs(left + right - middle) < size * 1.5)
    )
      look.centred = true;
    if (tab) look.tab = tab;
    if (colour !== '#000000') look.colour = colour;
    const gap = follows ? (y - above.y) / Math.max(size, (size + above.size) / 2) - leading(size) : undefined;
    return {
      place: page,
      text,
      runs,
      left: left - column.left,
      right: right - column.left,
      edge: column.right - column.left,
      size,
      gap,
      look,
    };
  }

  const cellText = (lines: Line[]): PhrasingContent[] =>
    toParagraphs(lines, Infinity).flatMap((own, index) => [
      ...(index ? [{ type: 'break' } as const] : []),
      ...inline(own, vocabulary),
    ]);
  const headers = new Set<string>();
  const widthOf = (region: (typeof regions)[number]): number => ('cells' in region ? region.cells.length : 0);
  return groups(regions, (region, [first]) => widthOf(region) !== widthOf(first)).flatMap(
    (group): Block[] => {
      const lines: Line[] = [];
      const rows: Line[][][] = [];
      let above: Span | undefined;
      for (const region of group) {
        if ('lines' in region)
          region.lines.forEach((span, index) => {
            lines.push(toLine(region.lines, index, region.column, region.sheet, above));
            above = span;
          });
        else
          rows.push(
            region.cells.map((cell, at) =>
              cell.map((_, index) => toLine(cell, index, region.columns[at] as Column, region.sheet)),
            ),
          );
      }
      if (rows.length === 0) return toBlocks(toParagraphs(lines, bodySize), vocabulary);
      const placeOf = (row: Line[][]): number => row.flat()[0]?.place ?? 1;
      const textOf = (row: Line[][] = []): string =>
        row
          .flat()
          .map(({ text }) => text)
          .join();
      // A new page may repeat the header, and may go on with the last row.
      headers.add(textOf(rows[0]));
      const body = rows.filter(
        (row, index) =>
          index === 0 || !headers.has(textOf(row)) || placeOf(row) === placeOf(rows[index - 1] ?? []),
      );
      const whole = groups(body, (row, parts) => {
        const before = parts.at(-1) ?? [];
        const goesOn = row.some(
          (cell, at) =>
            (before[at]?.at(-1)?.text.length ?? 0) > 15 &&
            runsOn(before[at]?.at(-1)?.text ?? '', cell[0]?.text ?? ''),
        );
        return placeOf(row) === placeOf(before) || !(goesOn || row[0]?.length === 0);
      });
      const children = whole.map((parts) =>
        tableRow(
          parts[0].map((_, at) => cellText(parts.flatMap((row) => row[at] ?? []))),
          placeOf(parts[0]),
        ),
      );
      return [atLine({ type: 'table', children }, placeOf(rows[0] ?? []))];
    },
  );
}
