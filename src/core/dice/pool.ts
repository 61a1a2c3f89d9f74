import { Distribution, type Outcome } from './distribution.ts';

export const MAX_DICE = 200;

export function checkPoolSize(count: number): void {
  if (!Number.isInteger(count) || count < 0 || count > MAX_DICE) {
    throw new RangeError(`A pool holds 0 to ${MAX_DICE} dice, not ${count}.`);
  }
}

/**
 * The total of `count` dice with whole-number faces.
 *
 * That is the die's polynomial raised to a power. J. C. P. Miller's recurrence gives each
 * coefficient from the few before it, so the work grows with totals × faces.
 */
export function sumOf(count: number, die: Distribution): Distribution {
  checkPoolSize(count);
  const [uneven] = die.entries.find(([face]) => !Number.isInteger(face)) ?? [];
  if (uneven !== undefined) throw new RangeError(`Only whole-number faces can be summed, not ${uneven}.`);
  const [[lowest, base], ...higher] = die.entries as [[number, bigint], ...[number, bigint][]];
  const span = (higher.at(-1)?.[0] ?? lowest) - lowest;
  const weights = [base ** BigInt(count)];
  for (let total = 1; total <= span * count; total++) {
    let sum = 0n;
    for (const [face, weight] of higher) {
      const rise = face - lowest;
      sum += BigInt(rise * (count + 1) - total) * weight * (weights[total - rise] ?? 0n);
    }
    weights.push(sum / (BigInt(total) * base));
  }
  return new Distribution(weights.map((weight, total) => [total + lowest * count, weight]));
}

/** How many of `count` dice show a face that passes `test`. */
export function countOf<T extends Outcome>(
  count: number,
  die: Distribution<T>,
  test: (face: T) => boolean,
): Distribution {
  const hits = die.map((face) => Number(test(face)));
  return sumOf(count, hits);
}

/** The highest of several independent rolls. */
export function bestOf(rolls: readonly Distribution[]): Distribution {
  const rising = rolls
    .flatMap(({ entries }, roll) => entries.map(([outcome, weight]) => ({ roll, outcome, weight })))
    .sort((a, b) => a.outcome - b.outcome);
  // The best is at most n when every roll is, so each outcome adds the growth in that product.
  const atMost = rolls.map(() => 0n);
  let allAtMost = 0n;
  return new Distribution(
    rising.map(({ roll, outcome, weight }) => {
      const before = allAtMost;
      atMost[roll] = (atMost[roll] ?? 0n) + weight;
      allAtMost = atMost.reduce((product, factor) => product * factor);
      return [outcome, allAtMost - before];
    }),
  );
}

/** The hits left once each successful save has cancelled one. */
export function afterSaves(hits: Distribution, saves: Distribution): Distribution {
  return hits.combine(saves, (scored, saved) => Math.max(0, scored - saved));
}
