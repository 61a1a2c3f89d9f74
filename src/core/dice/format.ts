import type { Fraction } from './fraction.ts';

/** A ratio whether or not it is in lowest terms; reducing is the slow part of a long table. */
export type Ratio = Pick<Fraction, 'numerator' | 'denominator'>;

/** `size × scale` to the nearest whole number, halves rounding up. */
function rounded({ numerator, denominator }: Ratio, scale: bigint): number {
  const size = numerator < 0n ? -numerator : numerator;
  return Number((2n * size * scale + denominator) / (2n * denominator));
}

/** "33.3%". Only the impossible reads "0%", and only the certain "100%". */
export function formatChance(chance: Ratio): string {
  if (chance.numerator === 0n) return '0%';
  if (chance.numerator === chance.denominator) return '100%';
  const tenths = rounded(chance, 1000n);
  if (tenths === 0) return '<0.1%';
  return tenths === 1000 ? '>99.9%' : `${(tenths / 10).toFixed(1)}%`;
}

/** "2.67", "1.5", "4". A value that is not whole keeps its decimals, and never reads "0". */
export function formatAverage(value: Ratio): string {
  const sign = value.numerator < 0n ? '-' : '';
  const hundredths = rounded(value, 100n);
  if ((value.numerator * 100n) % value.denominator === 0n) return `${sign}${hundredths / 100}`;
  if (hundredths === 0) return sign ? '>-0.01' : '<0.01';
  return sign + (hundredths / 100).toFixed(2);
}

/** The distance between two chances: "27.2 percentage points". */
export function formatGap(a: Fraction, b: Fraction): string {
  const size = formatChance(a.minus(b).abs()).slice(0, -1);
  return `${size.replace('<', 'under ').replace('>', 'over ')} percentage points`;
}
