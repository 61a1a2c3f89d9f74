import { Distribution } from './distribution.ts';

/** Weights by score: the weight of scoring `n` is at index `n`. */
export type Polynomial = readonly bigint[];

export function toPolynomial(entries: Distribution['entries']): Polynomial {
  const weights: bigint[] = [];
  for (const [score, weight] of entries) {
    if (!Number.isInteger(score) || score < 0) {
      throw new RangeError(`A score must be a whole number from 0 up, not ${score}.`);
    }
    while (weights.length <= score) weights.push(0n);
    weights[score] = (weights[score] ?? 0n) + weight;
  }
  return weights;
}

export function toDistribution(weights: Polynomial): Distribution {
  return new Distribution(weights.entries());
}

/** `a × b + scale × c`: one step of Horner's rule. */
export function multiplyAdd(a: Polynomial, b: Polynomial, scale = 0n, c: Polynomial = []): Polynomial {
  const length = Math.max(a.length + b.length - 1, c.length);
  return Array.from({ length }, (_, score) => {
    let weight = scale * (c[score] ?? 0n);
    b.forEach((factor, part) => {
      if (factor && part <= score) weight += factor * (a[score - part] ?? 0n);
    });
    return weight;
  });
}
