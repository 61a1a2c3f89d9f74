/**
 * Reading order. A page is cut at its tallest gutter, again and again. The order of drawing then tells columns
 * from a table: a table goes back across the gutter for each row.
 */
import { groups, runsOn, startsLower } from '../lines.ts';
import { byBaseline, least, median, most } from './measure.ts';
import { joined, MOST_SPANS, WIDE } from './spans.ts';
import type { Box, Span } from './types.ts';

export type Column = Record<'left' | 'right', number>;
/** Lines of one column, or one row of a table. */
export type Region = { column: Column; lines: Span[] } | { columns: Column[]; cells: Span[][] };

const DEEPEST = 40;
const LONGEST_LABEL = 24;

const boundsOf = (spans: Span[]): Column => ({ left: least(spans, 'left'), right: most(spans, 'right') });
const sides = (spans: Span[], x: number): [Span[], Span[]] => [
  spans.filter(({ left }) => left < x),
  spans.filter(({ left }) => left >= x),
];
const lettersIn = (spans: Span[]): number => spans.reduce((sum, { text }) => sum + text.length, 0);

export function toLines(spans: Span[]): Span[] {
  const differ = (a: Span, b: Span): boolean =>
    b.left - a.right > a.size * 2 && Math.abs(Math.log(a.size / b.size)) > 0.4;
  return byBaseline(spans)
    .flatMap((line) => groups(line, (span, own) => differ(own.at(-1) as Span, span)))
    .map((line) =>
      line.reduce((a, b) => {
        const gap = (b.left - a.right) / b.size;
        return joined(gap > WIDE ? { tab: a.text.length, ...a } : a, b, gap > 0.14 ? ' ' : '');
      }),
    );
}

/** Without the short lines at the start that belong to the wider paragraph just `before` them. */
function detached(lines: Span[][], before: Span[] | undefined, isShort: (line: Span[]) => boolean): Span[][] {
  const start = lines.findIndex((line, at) => {
    const [own, other] = [line[0] as Span, (lines[at - 1] ?? before)?.[0]];
    return !other || !isShort(line) || Math.abs(own.y - other.y) > own.size * 1.5;
  });
  return start < 0 ? [] : lines.slice(start);
}

/** The tallest stretch of lines with text on both sides of a gap that none of them crosses. */
function tallestGutter(spans: Span[]): { x: number; band: Span[] } | undefined {
  const lines = byBaseline(spans);
  const starts = Map.groupBy(spans, ({ left }) => Math.floor(left - 0.5));
  let best: { x: number; band: Span[]; score: number } | undefined;
  for (const [x] of [...starts].sort((a, b) => b[1].length - a[1].length).slice(0, 60)) {
    const crosses = (line: Span[]): boolean =>
      line.some(({ left, right, size }) => left < x && right > x - size * 0.15);
    const stretches = groups(lines, (line, [first]) => crosses(line) || crosses(first));
    for (const [index, stretch] of stretches.entries()) {
      const leftOnly = (line: Span[]): boolean => line.every(({ left }) => left < x);
      const lower = detached(stretch, stretches[index - 1]?.at(-1), leftOnly).reverse();
      const own = detached(lower, stretches[index + 1]?.[0], leftOnly);
      const band = own.flat();
      const [left, right] = sides(band, x);
      const beside = (a: Span): boolean => left.some((b) => Math.abs(a.y - b.y) < a.size);
      const heights =
        own.filter((line) => !leftOnly(line)).length * own.filter(([first]) => (first?.left ?? x) < x).length;
      const score = Math.sqrt(heights) + Math.min(lettersIn(left), lettersIn(right)) / lettersIn(band);
      if (score > (best?.score ?? 1.4) && !crosses(band) && right.some(beside)) best = { x, band, score };
    }
  }
  return best;
}

/** Text at the top of a row's left side may be a heading over it, unless the cells are centred on each other. */
function withoutHeading(row: Span[], x: number): Span[][] {
  const [left, right] = sides(row, x);
  const top = least(right, 'y');
  const mirrored = top - (most(left, 'y') - most(right, 'y'));
  const start = mirrored < top && left.some(({ y }) => Math.abs(y - mirrored) < 2) ? mirrored : top;
  const above = ({ y, size }: Span): boolean => y < start - size * 0.8;
  return [row.filter(above), row.filter((span) => !above(span))].filter((part) => part.length > 0);
}

/** Spans by the number of these heights that lie above them. */
function sliced(spans: Span[], heights: number[]): Map<number, Span[]> {
  return Map.groupBy(spans, ({ y }) => heights.filter((height) => height < y).length);
}

/** Cuts a band at the rules that cross its gutter, and wherever drawing goes back to the left and further down. */
function toRows(band: Span[], x: number, rules: Box[]): { rows: Span[][]; ruled: boolean } {
  const edge = most(sides(band, x)[0], 'right');
  const across = rules.filter(({ left, right }) => left < edge && right > x);
  const slabs = [
    ...sliced(
      band,
      across.map(({ top }) => top),
    ),
  ];
  const ruled = slabs.length > 2;
  const rows = slabs.flatMap(([above, slab]) => {
    const passes = groups(slab, (span, pass) => span.left < x && (pass.at(-1)?.left ?? 0) >= x);
    const ends = passes.flatMap((pass, at) =>
      (passes[at + 1]?.[0].y ?? 0) > most(pass, 'y') + 2 ? most(pass, 'y') + 1 : [],
    );
    let drawn = [...sliced(slab, ends).values()];
    // Some programs draw each baseline right across the page, through columns and wrapped cells alike.
    const rowOf = new Map(drawn.flatMap((row) => row.map(({ y }) => [y, row])));
    const isCut = (line: Span, above: Span | undefined): boolean =>
      !!above &&
      above.text.length > 8 &&
      runsOn(above.text, line.text) &&
      rowOf.get(above.y) !== rowOf.get(line.y);
    const cuts = sides(slab, x).map(
      (side) => toLines(side).filter((line, at, all) => isCut(line, all[at - 1])).length,
    );
    if (Math.min(...cuts) >= drawn.length / 4 && drawn.length > byBaseline(slab).length * 0.4) drawn = [slab];
    const boxed =
      drawn.length === 1 && above > 0 && above < across.length && (ruled || byBaseline(slab).length < 8);
    return boxed ? drawn : drawn.flatMap((row) => withoutHeading(row, x));
  });
  return { rows: rows.sort((a, b) => least(a, 'y') - least(b, 'y')), ruled };
}

function asTable(rows: Span[][]): Region[] {
  const columns: Column[] = [];
  // A cell that spans columns is rare, and would hide the gaps between them.
  const fullest = median(rows.map((row) => Math.max(...byBaseline(row).map(({ length }) => length))));
  const usual = rows.filter((row) => byBaseline(row).some(({ length }) => length >= fullest));
  for (const { left, right } of usual.flat().sort((a, b) => a.left - b.left)) {
    const last = columns.at(-1);
    // A header may be centred over short cells that it does not overlap.
    const beside = (row: Span[]): boolean =>
      row.some((span) => span.left >= left) &&
      row.some((span) => span.left <= (last?.right ?? 0) && span.left >= (last?.left ?? 0));
    if (last && (left < last.right + 2 || !usual.some(beside))) last.right = Math.max(last.right, right);
    else columns.push({ left, right });
  }
  const columnOf = (span: Span): number =>
    Math.max(
      0,
      columns.findIndex(({ right }, at) => span.left < right || at === columns.length - 1),
    );
  return rows.map((row) => ({
    columns,
    cells: columns.map((_, at) => toLines(row.filter((span) => columnOf(span) === at))),
  }));
}

/** Two columns of running text, and not two cells. */
function flows(row: Span[], x: number): boolean {
  const [left, right] = sides(row, x).map(toLines) as [Span[], Span[]];
  return (
    Math.min(left.length, right.length) > 14 ||
    (left.length > 3 &&
      runsOn(left.at(-1)?.text ?? '', right[0]?.text ?? '') &&
      startsLower(left.at(-1)?.text ?? ''))
  );
}

export function layOut(spans: Span[], rules: Box[], column: Column, depth = 0): Region[] {
  const gutter = depth < DEEPEST && spans.length < MOST_SPANS ? tallestGutter(spans) : undefined;
  if (!gutter) return spans.length > 0 ? [{ column, lines: toLines(spans) }] : [];
  const { x } = gutter;
  const inner = (part: Span[], within = column): Region[] => layOut(part, rules, within, depth + 1);
  const [inBand, top] = [new Set(gutter.band), least(gutter.band, 'y')];
  const { rows, ruled } = toRows(
    spans.filter((span) => inBand.has(span)),
    x,
    rules,
  );
  // In a ruled table, a row that goes on from the page before may have nothing on the left.
  const isSplit = (row: Span[]): boolean => {
    const [left, right] = sides(row, x);
    return right.length > 0 && (left.length > 0 || ruled);
  };
  const isLabelled = (row: Span[]): boolean => {
    const [[label, ...more], [text]] = sides(row, x).map(toLines) as [Span[], Span[]];
    return (
      !!label &&
      !!text &&
      more.length === 0 &&
      !label.tab &&
      !text.tab &&
      Math.abs(label.y - text.y) < text.size / 2 &&
      label.text.length <= LONGEST_LABEL
    );
  };
  const middle = groups(rows, (row, [first]) => !isSplit(row) || !isSplit(first)).flatMap((run): Region[] => {
    if (!isSplit(run[0])) return inner(run[0]);
    const prose = lettersIn(sides(run.flat(), x)[1]) > run.length * LONGEST_LABEL;
    if (!ruled && run.every(isLabelled) && (prose || run.length === 1))
      return [{ column, lines: toLines(run.flat()) }];
    const boxed =
      byBaseline(run[0]).length < 9 &&
      new Set(run[0].map(({ size }) => size)).size === 1 &&
      rules.filter(
        ({ left, right, top: y }) =>
          left < x - 20 && right > x && y > least(run[0], 'y') - 25 && y < most(run[0], 'y') + 25,
      ).length > 1;
    if ((run.length > 1 || boxed) && !run.some((row) => flows(row, x))) return asTable(run);
    return run.flatMap((row) => {
      if (byBaseline(row).length === 1) return [{ column, lines: toLines(row) }];
      const [left, right] = sides(row, x);
      const start = least(right, 'left');
      // A column is as wide as its neighbour, however short its own lines are.
      const reach = Math.min(column.right, start + most(left, 'right') - column.left);
      return [
        ...inner(left, { left: column.left, right: most(left, 'right') }),
        ...inner(right, { left: start, right: Math.max(reach, boundsOf(right).right) }),
      ];
    });
  });
  const rest = spans.filter((span) => !inBand.has(span));
  return [...inner(rest.filter(({ y }) => y < top)), ...middle, ...inner(rest.filter(({ y }) => y >= top))];
}
