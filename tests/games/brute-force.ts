import { expect } from 'vitest';
import { fraction, type Distribution, type Fraction } from '../../src/core/dice/index.ts';
import type { Widget } from '../../src/core/widgets/index.ts';
import { solveQuery } from '../widgets/harness.ts';

/** Rolls as many dice as it likes, and gives a score. */
export type Play = (roll: () => number) => number;

export const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
export const pool = (dice: number, roll: () => number): number[] =>
  Array.from({ length: dice }, () => roll());

/** Plays out every way that the dice can fall. `sides[n]` is how many sides of the die show `n`. */
export function enumerate(sides: number[], play: Play): Map<number, Fraction> {
  const [first = 0, ...others] = sides.flatMap((count, face) => (count ? [face] : []));
  const chances = new Map<number, Fraction>();
  const pending: number[][] = [[]];
  for (let path = pending.pop(); path; path = pending.pop()) {
    const rolled = path;
    let next = 0;
    const score = play(() => {
      if (next === rolled.length) {
        pending.push(...others.map((face) => [...rolled, face]));
        rolled.push(first);
      }
      return rolled[next++] ?? first;
    });
    const ways = rolled.reduce((product, face) => product * (sides[face] ?? 0), 1);
    chances.set(score, fraction(ways, sum(sides) ** rolled.length).plus(chances.get(score) ?? fraction(0)));
  }
  return chances;
}

export function expectOdds(odds: Distribution | undefined, sides: number[], play: Play): void {
  for (const [score, chance] of enumerate(sides, play)) {
    expect(`${odds?.exactly(score)}`, `a score of ${score}`).toBe(`${chance}`);
  }
}

/** The widget's first chart must have one series for each play, with that play's odds. */
export function expectSeries(widget: Widget, query: string, sides: number[], plays: Play[]): void {
  const [chart] = solveQuery(widget, query).odds ?? [];
  const series = chart && 'series' in chart ? chart.series : [];
  expect(series).toHaveLength(plays.length);
  plays.forEach((play, index) => expectOdds(series[index]?.distribution, sides, play));
}
