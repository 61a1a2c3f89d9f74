import { formatAverage, formatChance, type Fraction } from '../dice/index.ts';
import type { Cell } from './diagrams.ts';
import type { Point } from './input-types.ts';
import type { MarkedDie } from './marks.ts';
import type { FigureValue, Quantity } from './result.ts';

export function chance(exact: Fraction): Quantity {
  return { text: formatChance(exact), exact };
}

export function average(exact: Fraction): Quantity {
  return { text: formatAverage(exact), exact };
}

export function figureText(value: FigureValue): string {
  return typeof value === 'object' ? value.text : String(value);
}

/** "1 die", "3 dice". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function diceCount(count: number): string {
  return plural(count, 'die', 'dice');
}

/** "2, 3 and 4". */
export function listed(items: readonly (string | number)[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

const MOST_DICE_DRAWN = 16;

/** Dice yet to be rolled: each one drawn, or one with a count where there are many. */
export function unrolled(count: number, mark: MarkedDie = {}): MarkedDie[] {
  return count > MOST_DICE_DRAWN ? [{ ...mark, count }] : Array.from({ length: count }, () => mark);
}

export function cellsOf<V>(
  columns: number,
  rows: number,
  cell: (at: Point) => Cell<V> = () => ({}),
): Cell<V>[][] {
  return Array.from({ length: rows }, (_, y) => Array.from({ length: columns }, (_, x) => cell({ x, y })));
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
