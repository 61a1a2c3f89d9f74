import { expect, test } from 'vitest';
import {
  countOf,
  customDie,
  die,
  foldPool,
  hitDie,
  MAX_DICE,
  rollForEach,
  sumOf,
  withRerolls,
} from '../../src/core/dice/index.ts';

test('the largest pool accounts for every roll', () => {
  const pool = sumOf(MAX_DICE, die(6));
  expect(pool.total).toBe(6n ** 200n);
  expect(`${pool.mean()}`).toBe('700');
  expect(withRerolls(MAX_DICE, hitDie(3, 8), { limit: 5, score: Number }).total).toBe(8n ** 205n);
});

test('confirming each hit of the largest pool is the same as needing both rolls', () => {
  const confirmed = rollForEach(sumOf(MAX_DICE, hitDie(1, 8)), hitDie(1, 8));
  expect(confirmed.atLeast(3)).toEqual(countOf(MAX_DICE, die(64), (face) => face === 1).atLeast(3));
});

test.each([201, -1, 1.5, NaN])('a pool of %s dice is refused', (count) => {
  const message = `A pool holds 0 to 200 dice, not ${count}.`;
  expect(() => sumOf(count, die(6))).toThrow(message);
  expect(() => withRerolls(count, die(6), { limit: 1, score: Number })).toThrow(message);
  expect(() => foldPool(count, die(6), 0, () => 0)).toThrow(message);
});

test('a die with no faces is refused', () => {
  expect(() => customDie([])).toThrow('A die needs at least one face.');
});

test('a pool of faces that are not whole numbers is refused, not summed wrongly', () => {
  expect(() => sumOf(3, customDie([0, 0.5]))).toThrow('Only whole-number faces can be summed, not 0.5.');
});
