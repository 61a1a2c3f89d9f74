export { certain, customDie, die, Distribution, hitDie, type Outcome } from './distribution.ts';
export { foldPool } from './fold.ts';
export { formatAverage, formatChance, formatGap, type Ratio } from './format.ts';
export { fraction, Fraction } from './fraction.ts';
export { afterSaves, bestOf, countOf, MAX_DICE, sumOf } from './pool.ts';
export { rollForEach, withRerolls, type Rerolls } from './second-rolls.ts';
