import type { Distribution, Outcome } from './distribution.ts';
import { multiplyAdd, toDistribution, toPolynomial, type Polynomial } from './polynomial.ts';
import { checkPoolSize, sumOf } from './pool.ts';

export interface Rerolls<T> {
  /** How many dice may be re-rolled, once each. */
  readonly limit: number;
  /** What a face is worth. Only dice worth 0 are re-rolled. */
  readonly score: (face: T) => number;
  /** Which of the faces worth 0 may be re-rolled. All of them, if left out. */
  readonly allowed?: (face: T) => boolean;
}

/** The total score of `count` dice when up to `limit` misses are re-rolled. */
export function withRerolls<T extends Outcome>(
  count: number,
  die: Distribution<T>,
  { limit, score, allowed = () => true }: Rerolls<T>,
): Distribution {
  checkPoolSize(count);
  const isMiss = (face: T): boolean => score(face) === 0 && allowed(face);
  if (limit >= count) return sumOf(count, die.reroll(isMiss).map(score));

  const keptFaces = die.entries.filter(([face]) => !isMiss(face));
  const kept = toPolynomial(keptFaces.map(([face, weight]) => [score(face), weight]));
  const missWeight = kept.reduce((rest, weight) => rest - weight, die.total);
  const fresh = toPolynomial(die.map(score).entries);

  // Sums over the number of misses; Horner's rule supplies the kept dice.
  let total: Polynomial = [];
  let rerolled: Polynomial = [1n];
  let ways = 1n;
  for (let misses = 0; misses <= count; misses++) {
    const unusedRerolls = die.total ** BigInt(Math.max(0, limit - misses));
    total = multiplyAdd(total, kept, ways * unusedRerolls, rerolled);
    if (misses < limit) rerolled = multiplyAdd(rerolled, fresh);
    ways = (ways * missWeight * BigInt(count - misses)) / BigInt(misses + 1);
  }
  return toDistribution(total);
}

/** Rolls `die` once for each thing counted, and totals it: a confirmation, or a save for each hit. */
export function rollForEach(counts: Distribution, die: Distribution): Distribution {
  const byCount = toPolynomial(counts.entries);
  checkPoolSize(byCount.length - 1);
  const faces = toPolynomial(die.entries);
  const total = byCount.toReversed().reduce<Polynomial>((sum, weight, unrolled) => {
    return multiplyAdd(sum, faces, weight, [die.total ** BigInt(unrolled)]);
  }, []);
  return toDistribution(total);
}
