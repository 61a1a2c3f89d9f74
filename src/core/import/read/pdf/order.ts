/** Reading order. Most files draw their text in it, so their order is changed only where the layout refutes it. */
import { isQuestion } from '../../prose.ts';
import { commonest, overlaps, type Line } from './line.ts';

const PROSE = 20;
/** A page with more lines than this is a map or a chart. */
const MOST_LINES = 2000;

/** Moves a line that was drawn late, such as a heading in a box, above the text that it stands over. */
function topDown(lines: Line[]): Line[] {
  const placed: Line[] = [];
  for (const line of lines) {
    const below = placed.findIndex((other) => other.y > line.y + line.size / 2 && overlaps(other, line));
    placed.splice(below < 0 ? placed.length : below, 0, line);
  }
  return placed;
}

/** The left edge of a column of prose that stands beside another. */
function gutter(lines: Line[]): number | undefined {
  const prose = lines.filter(({ text }) => text.length >= PROSE);
  const beside = prose.filter((line) =>
    prose.some((other) => other.right < line.left && Math.abs(other.y - line.y) < line.size),
  );
  return beside.length < 3 ? undefined : commonest(beside.map(({ left }) => [Math.floor(left) - 1, 1]));
}

/** Parts columns that were drawn row by row, or right before left. Cells of a table stay as they are. */
function byColumn(band: Line[], edge: number): Line[] {
  const left = band.filter((line) => line.left < edge);
  const right = band.filter((line) => line.left >= edge);
  const returns = band.filter(
    (line, index) => line.left < edge && (band[index - 1]?.left ?? 0) >= edge,
  ).length;
  const asking = (lines: Line[]): number => lines.filter(({ text }) => isQuestion(text)).length;
  const questionTable = asking(right) === 0 && asking(left) > returns * 0.8;
  const rowByRow = returns > Math.min(left.length, right.length) * 0.6 && !questionTable;
  const rightFirst = returns === 1 && band[0] === right[0];
  return rowByRow || rightFirst ? [...left, ...columns(right)] : band;
}

function columns(lines: Line[]): Line[] {
  const edge = gutter(lines);
  if (edge === undefined || lines.every(({ left }) => left >= edge)) return lines;
  const ordered: Line[] = [];
  let band: Line[] = [];
  for (const line of lines) {
    if (line.left < edge && line.right > edge) {
      ordered.push(...byColumn(band, edge), line);
      band = [];
    } else band.push(line);
  }
  return [...ordered, ...byColumn(band, edge)];
}

function joinCells(lines: Line[]): Line[] {
  const rows: Line[] = [];
  for (const line of lines) {
    const last = rows.at(-1);
    if (!last || Math.abs(last.y - line.y) > line.size / 2 || line.left < last.right) rows.push({ ...line });
    else {
      last.cells = [...(last.cells ?? [last.text]), line.text];
      last.text += ` ${line.text}`;
      last.runs = [...last.runs, { text: ' ', bold: false, italic: false }, ...line.runs];
      last.right = line.right;
    }
  }
  return rows;
}

export function readingOrder(page: Line[]): Line[] {
  return joinCells(page.length > MOST_LINES ? page : columns(topDown(page)));
}
