/** What the grid and the scene both draw. */
import type { JSX } from 'preact';
import type { Piece, Point } from '../../../core/widgets/index.ts';
import { widget as words } from '#words';
import { fill } from '../../../core/words/phrases.ts';

const OUTLINES = {
  own: 'M0-13a13 13 0 1 0 .01 0z',
  enemy: 'M-12-12h24v24h-24z',
  neutral: 'M0-15 15 0 0 15-15 0z',
};

export function pieceName({ label, facing }: Piece): string {
  if (facing === undefined) return label;
  const degrees = ((facing % 360) + 360) % 360;
  const sides: Record<number, string> = words.facingSide;
  return `${label}, ${sides[degrees] ?? fill(words.facing, { degrees })}`;
}

/** A piece, about 26 units wide, centred on the origin. */
export function Token({ piece }: { readonly piece: Piece }): JSX.Element {
  const { side, facing, ghost, icon, text } = piece;
  return (
    <g class={`w-piece w-${side}-piece${ghost ? ' w-ghost' : ''}`}>
      {facing !== undefined && <path d="M0-23 7-15H-7z" transform={`rotate(${facing})`} />}
      <path d={OUTLINES[side]} />
      {icon ? (
        <path class="w-icon" transform="translate(-9 -9) scale(.75)" d={icon} />
      ) : (
        <text y="4.5">{text}</text>
      )}
    </g>
  );
}

/** An arrow that stops `inset` short of each end. */
export function arrowPath(from: Point, to: Point, inset = 0): { d: string; transform: string } {
  const [across, down] = [to.x - from.x, to.y - from.y];
  return {
    d: `M${inset} 0H${Math.hypot(across, down) - inset}m-6-5 6 5-6 5`,
    transform: `translate(${from.x} ${from.y}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`,
  };
}
