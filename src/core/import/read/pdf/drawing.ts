/** Follows a page's drawing operators. PDF.js's own text layer lacks colour, visibility and the place of each letter. */
import { getResolvedPDFJS } from 'unpdf';
import type { Box, Drawing, Font, Page } from './types.ts';

type Matrix = [number, number, number, number, number, number];
type Letter = number | { unicode: string; width: number; isSpace: boolean };

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
/** How many numbers follow each step of a path: move, line, two kinds of curve, and close. */
const OPERANDS = [2, 2, 6, 4, 0];
const UNIT_SQUARE = [0, 0, 0, 1, 1, 1];
const { OPS, Util } = await getResolvedPDFJS();
const NAMES = new Map(Object.entries(OPS).map(([name, code]) => [code, name]));

function times(a: Matrix, b: unknown): Matrix {
  return Util.transform(a, b ?? IDENTITY) as Matrix;
}

/** The bounds of each part of a path. A line that is drawn round a box gives its upright and level sides too. */
function boxesOf(path: ArrayLike<number>, [a, b, c, d, e, f]: Matrix, outlined: boolean): Box[] {
  const boxes: Box[] = [];
  const sides: Box[] = [];
  let [lastX, lastY] = [0, 0];
  for (let at = 0; at < path.length;) {
    const step = path[at++] ?? 0;
    at += OPERANDS[step] ?? 0;
    if (!OPERANDS[step]) continue;
    const [u = 0, v = 0] = [path[at - 2], path[at - 1]];
    const [x, y] = [a * u + c * v + e, b * u + d * v + f];
    const grown = ({ left, right, top, bottom }: Box): Box => ({
      left: Math.min(left, x),
      right: Math.max(right, x),
      top: Math.min(top, y),
      bottom: Math.max(bottom, y),
    });
    boxes.push(grown((step > 0 && boxes.pop()) || { left: x, right: x, top: y, bottom: y }));
    if (outlined && step === 1) sides.push(grown({ left: lastX, right: lastX, top: lastY, bottom: lastY }));
    [lastX, lastY] = [x, y];
  }
  return [...boxes, ...sides];
}

export async function drawingOf(page: Page, showsLayer: (layer: unknown) => boolean): Promise<Drawing> {
  const { fnArray, argsArray } = await page.getOperatorList();
  const { width, height, transform } = page.getViewport({ scale: 1 });
  const drawing: Drawing = { width, height, glyphs: [], shapes: [], backdrops: [] };
  const settings = {
    setCharSpacing: 0,
    setWordSpacing: 0,
    setHScale: 100,
    setLeading: 0,
    setTextRise: 0,
    setTextRenderingMode: 0,
  };
  let state = {
    ...settings,
    matrix: transform as Matrix,
    font: {} as Font,
    size: 0,
    colour: '#000000',
    alpha: 1,
    note: false,
  };
  const saved: (typeof state)[] = [];
  const layers: boolean[] = [];
  let [line, advance] = [IDENTITY, 0];
  const move = (x: number, y: number): unknown => ([line, advance] = [times(line, [1, 0, 0, 1, x, y]), 0]);

  function show(letters: Letter[]): void {
    const { font, size, colour, setTextRenderingMode: mode } = state;
    const [a, b, c, d, e, f] = times(
      times(state.matrix, line),
      font.vertical ? [0, -1, 1, 0, 0, 0] : [1, 0, 0, 1, 0, state.setTextRise],
    );
    const [along, stretch] = [Math.hypot(a, b), state.setHScale / 100];
    const unit = font.fontMatrix?.[0] ?? 0.001;
    const style = {
      font,
      colour,
      size: Math.abs((size * (a * d - b * c)) / along),
      turns: (Math.atan2(b * size, a * size) / Math.PI) * 2,
      thickened: mode === 2,
      slanted: Math.abs(a * c + b * d) > along * Math.hypot(c, d) * 0.15,
      hidden: mode % 4 === 3 || (state.alpha === 0 && mode === 0) || layers.includes(false) || state.note,
    };
    for (const letter of letters) {
      if (typeof letter === 'number') advance -= (letter / 1000) * size * stretch * (font.vertical ? -1 : 1);
      else {
        const wide = (font.vertical ? 1 : letter.width * unit) * size * stretch;
        const [x, y] = [a * advance + e, b * advance + f];
        drawing.glyphs.push({ text: letter.unicode, x, y, width: Math.abs(wide * along), style });
        advance += wide + (state.setCharSpacing + (letter.isSpace ? state.setWordSpacing : 0)) * stretch;
      }
    }
  }

  const save = (matrix?: unknown): void => {
    saved.push(state);
    state = { ...state, matrix: times(state.matrix, matrix) };
  };
  const restore = (): unknown => (state = saved.pop() ?? state);
  const handlers: Record<string, (...args: never[]) => unknown> = {
    save,
    restore,
    paintFormXObjectBegin: save,
    paintFormXObjectEnd: restore,
    // An annotation's lines may strike words out, but its text is somebody's comment.
    beginAnnotation: (_id: unknown, _box: unknown, outer: Matrix, inner: Matrix) =>
      Object.assign(state, { matrix: times(times(transform as Matrix, outer), inner), note: true }),
    transform: (...matrix: Matrix) => {
      state.matrix = times(state.matrix, matrix);
      // Pictures are not decoded, but each fills the unit square after a transform.
      drawing.backdrops.push(...boxesOf(UNIT_SQUARE, state.matrix, false));
    },
    shadingFill: () => drawing.backdrops.push({ left: 0, top: 0, right: width, bottom: height }),
    constructPath: (paint: number, [path]: (ArrayLike<number> | null)[]) => {
      const outlined = NAMES.get(paint)?.toLowerCase().includes('stroke') ?? false;
      if (paint === OPS.endPath || (!outlined && state.colour === '#ffffff')) return;
      for (const box of boxesOf(path ?? [], state.matrix, outlined)) drawing.shapes.push(box);
    },
    setFillRGBColor: (colour: string) => (state.colour = colour),
    setFillColorN: () => (state.colour = 'pattern'),
    setGState: (pairs: [string, number][]) => (state.alpha = new Map(pairs).get('ca') ?? state.alpha),
    beginMarkedContent: () => layers.push(true),
    beginMarkedContentProps: (tag: string, layer: unknown) => layers.push(tag !== 'OC' || showsLayer(layer)),
    endMarkedContent: () => layers.pop(),
    setFont: (id: string, size: number) =>
      Object.assign(state, { size, font: page.commonObjs.has(id) ? page.commonObjs.get(id) : {} }),
    beginText: () => ([line, advance] = [IDENTITY, 0]),
    setTextMatrix: (matrix: Matrix) => ([line, advance] = [matrix, 0]),
    moveText: move,
    setLeadingMoveText: (x: number, y: number) => move(x, -(state.setLeading = -y)),
    nextLine: () => move(0, -state.setLeading),
    showText: show,
  };
  fnArray.forEach((code, index) => {
    const [name = '', args] = [NAMES.get(code), (argsArray[index] ?? []) as never[]];
    if (name in settings) Object.assign(state, { [name]: args[0] });
    else handlers[name]?.(...args);
  });
  return drawing;
}
