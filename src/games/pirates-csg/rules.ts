import { certain, die, type Distribution, type Fraction } from '../../core/dice/index.ts';

export const SIDES = 6;

/** The lowest roll that beats the rank of every available cannon. Above 6, no roll does. */
export function neededRoll(ranks: readonly number[]): number {
  return Math.max(0, ...ranks) + 1;
}

/** One hit for each available mast and one more; with no masts there is no attack. */
export function broadsideHits(ranks: readonly number[]): number {
  return ranks.length && ranks.length + 1;
}

export function chanceOfRolling(needed: number): Fraction {
  return die(SIDES).atLeast(needed);
}

/** A broadside scores all of its hits or none. */
export function broadsideOdds(ranks: readonly number[], needed = neededRoll(ranks)): Distribution {
  return die(SIDES).map((face) => (face >= needed ? broadsideHits(ranks) : 0));
}

export function broadsideChance(ranks: readonly number[]): Fraction {
  return broadsideOdds(ranks).atLeast(1);
}

/** Ordinary shooting, which the FAQ does not describe: a die and at most one hit for each cannon. */
export function separateShotOdds(ranks: readonly number[], tiesHit: boolean): Distribution {
  return ranks
    .map((rank) => die(SIDES).map((face) => Number(face > rank || (tiesHit && face === rank))))
    .reduce((total, shot) => total.combine(shot, (a, b) => a + b), certain<number>(0));
}

export type MastState = 'standing' | 'eliminated' | 'fire';

export function isAvailable(mast: MastState): boolean {
  return mast === 'standing';
}

export const CHARLIE_RANK = 3;

export function withCharliesCannons(ranks: readonly number[], cannons: number): number[] {
  return [...ranks, ...Array<number>(cannons).fill(CHARLIE_RANK)];
}
