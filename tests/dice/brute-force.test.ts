import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  afterSaves,
  bestOf,
  countOf,
  customDie,
  foldPool,
  fraction,
  rollForEach,
  sumOf,
  withRerolls,
  type Distribution,
  type Outcome,
} from '../../src/core/dice/index.ts';

const seeded = { seed: 2026, numRuns: 100 };
const facesFrom = (min: number) => fc.array(fc.integer({ min, max: 4 }), { minLength: 1, maxLength: 4 });
const upTo = (max: number) => fc.integer({ min: 0, max });
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

function everyRoll<T>(count: number, faces: T[]): T[][] {
  return count ? everyRoll(count - 1, faces).flatMap((roll) => faces.map((face) => [...roll, face])) : [[]];
}

/** `outcomes` lists the result of every equally likely roll. */
function expectSame<T extends Outcome>(distribution: Distribution<T>, outcomes: T[]) {
  let total = fraction(0);
  for (const outcome of new Set(outcomes)) {
    const chance = distribution.exactly(outcome);
    expect(chance).toEqual(fraction(outcomes.filter((each) => each === outcome).length, outcomes.length));
    total = total.plus(chance);
  }
  expect(`${total}`).toBe('1');
}

test('sums, their thresholds and their means match brute force', async () => {
  const property = fc.property(upTo(5), facesFrom(-3), upTo(9), (count, faces, threshold) => {
    const totals = everyRoll(count, faces).map(sum);
    const pool = sumOf(count, customDie(faces));
    expectSame(pool, totals);
    expect(pool.mean()).toEqual(fraction(sum(totals), totals.length));
    expect(pool.atLeast(threshold)).toEqual(
      fraction(totals.filter((total) => total >= threshold).length, totals.length),
    );
  });
  await fc.assert(property, seeded);
});

test('counts of a symbol match brute force', async () => {
  const symbols = fc.array(fc.constantFrom('sun', 'moon', 'star'), { minLength: 1, maxLength: 5 });
  const property = fc.property(upTo(4), symbols, (count, faces) => {
    const isSun = (face: string) => face === 'sun';
    expectSame(
      countOf(count, customDie(faces), isSun),
      everyRoll(count, faces).map((roll) => roll.filter(isSun).length),
    );
  });
  await fc.assert(property, seeded);
});

test('limited re-rolls match brute force', async () => {
  const property = fc.property(upTo(4), facesFrom(-2), upTo(3), (count, faces, limit) => {
    const score = (face: number) => Math.max(0, face);
    const allowed = (face: number) => face !== -1;
    const totals = everyRoll(count, faces).flatMap((roll) =>
      everyRoll(limit, faces).map((spares) =>
        sum(roll.map((face) => score(score(face) || !allowed(face) ? face : (spares.pop() ?? face)))),
      ),
    );
    expectSame(withRerolls(count, customDie(faces), { limit, score, allowed }), totals);
  });
  await fc.assert(property, seeded);
});

test('a further die for each one counted matches brute force', async () => {
  const property = fc.property(facesFrom(0), facesFrom(0), (counts, faces) => {
    const totals = counts.flatMap((count) => everyRoll(4, faces).map((roll) => sum(roll.slice(0, count))));
    expectSame(rollForEach(customDie(counts), customDie(faces)), totals);
  });
  await fc.assert(property, seeded);
});

test('saves and the best of several rolls match brute force', async () => {
  const property = fc.property(facesFrom(0), facesFrom(0), facesFrom(-2), (a, b, c) => {
    expectSame(
      afterSaves(customDie(a), customDie(b)),
      a.flatMap((hits) => b.map((saves) => Math.max(0, hits - saves))),
    );
    expectSame(
      bestOf([a, b, c].map(customDie)),
      a.flatMap((x) => b.flatMap((y) => c.map((z) => Math.max(x, y, z)))),
    );
  });
  await fc.assert(property, seeded);
});

test('a fold for the largest matching set matches brute force', async () => {
  const property = fc.property(upTo(5), facesFrom(1), (count, faces) => {
    const largest = (roll: number[]) =>
      Math.max(...faces.map((face) => roll.filter((each) => each === face).length));
    const folded = foldPool(count, customDie(faces), 0 as number, (most, _, showing) =>
      Math.max(most, showing),
    );
    expectSame(folded, everyRoll(count, faces).map(largest));
  });
  await fc.assert(property, seeded);
});

test('a roll that depends on another weighs dice of different sizes fairly', () => {
  const roll = customDie([2, 3]).flatMap((sides) => customDie([1, 2, 3].slice(0, sides)));
  expect([1, 2, 3].map((face) => `${roll.exactly(face)}`)).toEqual(['5/12', '5/12', '1/6']);
});
