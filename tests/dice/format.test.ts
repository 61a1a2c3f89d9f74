import { expect, test } from 'vitest';
import { formatAverage, formatChance, formatGap, fraction } from '../../src/core/dice/index.ts';

const tiny = fraction(1, 6n ** 200n);

test.each([
  ['0%', fraction(0)],
  ['<0.1%', tiny],
  ['0.1%', fraction(1, 2000)],
  ['33.3%', fraction(1, 3)],
  ['50.0%', fraction(1, 2)],
  ['>99.9%', tiny.complement()],
  ['100%', fraction(1)],
])('a chance reads %s', (text, chance) => {
  expect(formatChance(chance)).toBe(text);
});

test.each([
  ['4', fraction(4)],
  ['1.5', fraction(3, 2)],
  ['2.67', fraction(8, 3)],
  ['-2.67', fraction(8, -3)],
  ['4.00', fraction(4).plus(tiny)],
  ['<0.01', tiny],
])('an average reads %s', (text, value) => {
  expect(formatAverage(value)).toBe(text);
});

test('a gap is in percentage points, whichever chance is larger', () => {
  expect(formatGap(fraction(1, 3), fraction(1, 2))).toBe('16.7 percentage points');
  expect(formatGap(tiny, fraction(0))).toBe('under 0.1 percentage points');
});

test('fractions stay exact and in lowest terms', () => {
  expect(`${fraction(7, 8).power(3).complement()}`).toBe('169/512');
  expect(`${fraction(1, 6).plus(fraction(1, 3)).times(fraction(4))}`).toBe('2');
  expect(tiny.compare(fraction(0))).toBe(1);
  expect(() => fraction(1, 0)).toThrow('denominator');
});
