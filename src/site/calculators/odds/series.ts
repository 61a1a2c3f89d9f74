import type { Distribution, Ratio } from '../../../core/dice/index.ts';
import type { DistributionOdds } from '../../../core/widgets/index.ts';

export type View = NonNullable<DistributionOdds['view']>;

/** The chances of every series at one outcome. */
export interface Column {
  readonly outcome: number;
  readonly exactly: readonly Ratio[];
  readonly atLeast: readonly Ratio[];
}

/** Outcomes rarer than this are left off the ends of a long chart. The table keeps them. */
const SMALLEST_DRAWN = 0.001;
const SHORT_CHART = 13;

export function toNumber({ numerator, denominator }: Ratio): number {
  return Number((numerator * 1_000_000n) / denominator) / 1e6;
}

/** One column for each whole number from the lowest outcome, or the mark, to the highest. */
export function columnsOf(distributions: readonly Distribution[], mark?: number): Column[] {
  const outcomes = distributions.flatMap(({ entries }) => entries.map(([outcome]) => outcome));
  if (mark !== undefined) outcomes.push(mark);
  const lowest = Math.min(...outcomes);
  const tallies = distributions.map(({ entries, total }) => ({
    weights: new Map(entries),
    left: total,
    total,
  }));

  return Array.from({ length: Math.max(...outcomes) - lowest + 1 }, (_, index) => {
    const outcome = lowest + index;
    const atLeast = tallies.map(({ left, total }) => ({ numerator: left, denominator: total }));
    const exactly = tallies.map((tally) => {
      const numerator = tally.weights.get(outcome) ?? 0n;
      tally.left -= numerator;
      return { numerator, denominator: tally.total };
    });
    return { outcome, exactly, atLeast };
  });
}

export function withoutTails(columns: readonly Column[], mark?: number): readonly Column[] {
  if (columns.length <= SHORT_CHART) return columns;
  const matters = ({ outcome, exactly }: Column): boolean =>
    outcome === mark || exactly.some((chance) => toNumber(chance) >= SMALLEST_DRAWN);
  const first = columns.findIndex(matters);
  return first < 0 ? columns : columns.slice(first, columns.findLastIndex(matters) + 1);
}

/** The outcome that a chart opens on: the marked one, or else the likeliest above 0 that is not a foregone conclusion. */
export function openingOutcome(
  columns: readonly Column[],
  { mark, view = 'exactly' }: DistributionOdds,
): number {
  const isCertain = ({ numerator, denominator }: Ratio): boolean => numerator === denominator;
  const telling = columns.filter((column) => view === 'exactly' || !column.atLeast.every(isCertain));
  if (mark && telling.some(({ outcome }) => outcome === mark.at)) return mark.at;
  const likelihood = ({ exactly: [chance] }: Column): number => (chance ? toNumber(chance) : 0);
  const possible = telling.filter((column) => column.outcome !== 0 && likelihood(column) > 0);
  return possible.sort((a, b) => likelihood(b) - likelihood(a))[0]?.outcome ?? mark?.at ?? 0;
}
