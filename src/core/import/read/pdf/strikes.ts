/** A PDF has no struck-out text, only thin lines that happen to be drawn through words. */
import { getResolvedPDFJS } from 'unpdf';

type Matrix = [number, number, number, number, number, number];

/** A level line, in the page's own coordinates, where y runs upwards. */
export interface Stroke {
  left: number;
  right: number;
  y: number;
}

export interface Placed {
  text: string;
  x: number;
  baseline: number;
  width: number;
  size: number;
}

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
const THICKEST = 2;
/** How many numbers follow each step of a path: move, line, two kinds of curve, and close. */
const OPERANDS = [2, 2, 6, 4, 0];

function* subpaths(path: ArrayLike<number>, [a, b, c, d, e, f]: Matrix): Generator<[number, number][]> {
  const points: [number, number][] = [];
  for (let at = 0; at < path.length;) {
    const step = path[at++] ?? 0;
    if (step === 0) yield points.splice(0);
    for (const end = at + (OPERANDS[step] ?? 0); at < end; at += 2) {
      const [x = 0, y = 0] = [path[at], path[at + 1]];
      points.push([a * x + c * y + e, b * x + d * y + f]);
    }
  }
  yield points;
}

function asStroke(points: [number, number][]): Stroke[] {
  if (points.length < 2 || points.length > 20) return [];
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [low, high] = [Math.min(...ys), Math.max(...ys)];
  return high - low > THICKEST
    ? []
    : [{ left: Math.min(...xs), right: Math.max(...xs), y: (low + high) / 2 }];
}

/** The level lines that a page and its annotations draw. */
export async function strokesIn({
  fnArray,
  argsArray,
}: {
  fnArray: number[];
  argsArray: unknown[];
}): Promise<Stroke[]> {
  const { OPS, Util } = await getResolvedPDFJS();
  const times = (a: unknown, b: unknown): Matrix => Util.transform(a, b ?? IDENTITY) as Matrix;
  const strokes: Stroke[] = [];
  const saved: Matrix[] = [];
  let matrix = IDENTITY;
  fnArray.forEach((operator, index) => {
    const args = argsArray[index] as unknown[];
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) saved.push(matrix);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) matrix = saved.pop() ?? IDENTITY;
    else if (operator === OPS.transform) matrix = times(matrix, args);
    else if (operator === OPS.paintFormXObjectBegin) matrix = times(matrix, args[0]);
    else if (operator === OPS.beginAnnotation) matrix = times(args[2], args[3]);
    else if (operator === OPS.constructPath && args[0] !== OPS.endPath) {
      const [path] = args[1] as (ArrayLike<number> | null)[];
      for (const points of subpaths(path ?? [], matrix)) strokes.push(...asStroke(points));
    }
  });
  return strokes;
}

/** Letters' own widths are not to be had, so these are those of a usual typeface. */
function roughWidth(text: string): number {
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  return text.length - count(/[ijlftrI\s.,:;'’!()-]/g) * 0.5 + count(/[mw\p{Lu}]/gu) * 0.35;
}

/** The text in parts, cut at the ends of words nearest to where each line through it starts and stops. */
export function cutAtStrikes(
  { text, x, baseline, width, size }: Placed,
  strokes: Stroke[],
): { text: string; struck: boolean }[] {
  const through = strokes.filter(({ left, right, y }) => {
    const height = (y - baseline) / size;
    return (
      height > 0.15 &&
      height < 0.55 &&
      Math.min(right, x + width) - Math.max(left, x) > Math.min(size * 0.4, width * 0.8)
    );
  });
  if (through.length === 0) return [{ text, struck: false }];
  const scale = width / roughWidth(text);
  const tokens = [...text.matchAll(/\s*\S+\s*/g)].map(({ 0: token, index }) => ({
    text: token,
    left: x + roughWidth(text.slice(0, index)) * scale,
    right: x + roughWidth(text.slice(0, index) + token.trimEnd()) * scale,
    struck: false,
  }));
  const nearest = (edge: 'left' | 'right', stroke: Stroke): number => {
    const distances = tokens.map((token) => Math.abs(token[edge] - stroke[edge]));
    return distances.indexOf(Math.min(...distances));
  };
  for (const stroke of through) {
    const first = nearest('left', stroke);
    for (const token of tokens.slice(first, Math.max(first, nearest('right', stroke)) + 1))
      token.struck = true;
  }
  return tokens.map(({ text: token, struck }) => ({ text: token, struck }));
}
