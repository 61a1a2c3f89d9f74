/** The table on which artillery shares out its support dice. */
import { cellsOf, diceCount, type Cell, type Grid, type Piece } from '../../core/widgets/index.ts';
import { totalOf } from './rules.ts';

export const ENEMIES = ['A', 'B', 'C'] as const;

const ROW = { enemies: 0, dice: 1, friend: 2, artillery: 3 };

export interface Support {
  readonly rating: number;
  readonly shares: readonly number[];
  readonly target: number;
  readonly attackType: 'ranged' | 'melee' | 'none';
  /** The dice beside the target have been rolled, and are off the table. */
  readonly spent: boolean;
}

type Changes = { shares: readonly number[]; rolled: boolean };

export function supportBoard({ rating, shares, target, attackType, spent }: Support): Grid<Changes> {
  const free = rating - totalOf(shares);
  const cellAt = (x: number, y: number): Cell<Changes> => {
    const share = shares[x] ?? 0;
    const change = (by: number): Changes => ({ shares: shares.with(x, share + by), rolled: false });
    if (y === ROW.enemies && free > 0)
      return { label: `Put a die beside ${ENEMIES[x]}`, text: '+1', set: change(1) };
    if (y !== ROW.dice || !share) return {};
    if (spent && x === target) return { text: 'Rolled', tone: 'muted' };
    return { label: `Take a die back from ${ENEMIES[x]}`, text: '−1', tone: 'accent', set: change(-1) };
  };
  const tokens = shares.flatMap((share, x): Piece[] =>
    share
      ? [
          {
            x,
            y: ROW.dice,
            label: diceCount(share),
            text: `${share}`,
            side: 'neutral',
            ghost: spent && x === target,
          },
        ]
      : [],
  );
  return {
    kind: 'grid',
    title: `Share out the dice: ${free < 0 ? `${-free} too many` : `${free} in hand`}`,
    caption: `Tap a number to take a die back, and an enemy to place one. G is the artillery${attackType === 'none' ? '' : ', and F the friendly unit'}. Distances are not to scale.`,
    cells: cellsOf(ENEMIES.length, 4, ({ x, y }) => cellAt(x, y)),
    pieces: [
      ...ENEMIES.map((text, x): Piece => ({
        x,
        y: ROW.enemies,
        label: `Enemy ${text}`,
        text,
        side: 'enemy',
      })),
      ...tokens,
      ...(attackType === 'none'
        ? []
        : [{ x: target, y: ROW.friend, label: 'Friendly unit', text: 'F', side: 'own' as const, facing: 0 }]),
      { x: 1, y: ROW.artillery, label: 'Artillery', text: 'G', side: 'own', facing: 0 },
    ],
    actions: [
      {
        label: 'Take all back',
        set: free < rating ? { shares: shares.map(() => 0), rolled: false } : undefined,
      },
    ],
  };
}
