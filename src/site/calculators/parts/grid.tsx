import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useState } from 'preact/hooks';
import type { Cell, Grid, Piece, Point } from '../../../core/widgets/index.ts';
import { ARROW_KEYS } from '../controls.ts';
import { widget as words } from '#words';
import { fill } from '../../../core/words/phrases.ts';
import type { DiagramProps } from '../diagrams/props.ts';
import { arrowPath, pieceName, Token } from '../diagrams/marks.tsx';

const SIZE = 56;
const LARGEST_SCALE = 1.25;

function centre({ x, y }: Point): Point {
  return { x: (x + 0.5) * SIZE, y: (y + 0.5) * SIZE };
}

/** Pieces that share a cell shrink into a small square of their own. */
function Stack({ pieces }: { readonly pieces: readonly Piece[] }): JSX.Element {
  const across = Math.ceil(Math.sqrt(pieces.length));
  const down = Math.ceil(pieces.length / across);
  const spread = (place: number, of: number): number =>
    SIZE / 2 + ((place - (of - 1) / 2) * (SIZE - 6)) / across;
  return (
    <>
      {pieces.map((piece, index) => (
        <g
          transform={`translate(${spread(index % across, across)} ${spread(Math.floor(index / across), down)}) scale(${Math.min(1.1, 1.7 / across)})`}
        >
          <Token piece={piece} />
        </g>
      ))}
    </>
  );
}

export default function GridView({ diagram, set }: DiagramProps<Grid>): JSX.Element {
  const { cells, pieces, arrows, title } = diagram;
  const columns = cells[0]?.length ?? 0;
  // The grid is one tab stop, and the arrow keys move within it.
  const [cursor, setCursor] = useState<Point>({ x: 0, y: 0 });
  const stop = cells[cursor.y]?.[cursor.x] ? cursor : { x: 0, y: 0 };

  const onKey = (event: TargetedKeyboardEvent<SVGGElement>, cell: Cell, { x, y }: Point): void => {
    const arrow = ARROW_KEYS[event.key];
    if (!arrow && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (arrow) {
      const neighbour = `[data-cell="${x + arrow.x},${y + arrow.y}"]`;
      event.currentTarget.ownerSVGElement?.querySelector<SVGGElement>(neighbour)?.focus();
    } else if (cell.set) set(cell.set);
  };

  return (
    <svg
      class="w-board"
      role="grid"
      aria-label={title}
      width={columns * SIZE * LARGEST_SCALE}
      viewBox={`-1 -1 ${columns * SIZE + 2} ${cells.length * SIZE + 2}`}
    >
      {cells.map((row, y) => (
        <g role="row">
          {row.map((cell, x) => {
            const here = pieces.filter((piece) => piece.x === x && piece.y === y);
            const name = [
              fill(words.cell, { column: x + 1, row: y + 1 }),
              ...here.map(pieceName),
              cell.label ?? cell.text,
            ];
            return (
              <g
                role="gridcell"
                class={`w-cell w-${cell.tone ?? 'plain'}${cell.set ? ' w-tappable' : ''}`}
                data-cell={`${x},${y}`}
                transform={`translate(${x * SIZE} ${y * SIZE})`}
                tabindex={x === stop.x && y === stop.y ? 0 : -1}
                onClick={() => cell.set && set(cell.set)}
                onKeyDown={(event) => onKey(event, cell, { x, y })}
                onFocusIn={() => setCursor({ x, y })}
              >
                <title>{name.filter(Boolean).join('. ')}</title>
                <rect x="1" y="1" width={SIZE - 2} height={SIZE - 2} rx="4" />
                <Stack pieces={here} />
                {cell.text && (
                  <text class="w-cell-text" x={SIZE / 2} y={SIZE - 4}>
                    {cell.text}
                  </text>
                )}
              </g>
            );
          })}
        </g>
      ))}
      {arrows?.map(({ from, to, tone = 'neutral' }) => (
        <path class={`w-arrow w-${tone}`} {...arrowPath(centre(from), centre(to), 18)} />
      ))}
    </svg>
  );
}
