import { certain, countOf, die, sumOf, type Distribution } from '../../core/dice/index.ts';

export const SIDES = 6;

/** How gunnery and bomb dice score. The FAQ does not say, so widgets show this as an assumption. */
export interface Scoring {
  /** The lowest face worth one success. */
  readonly single: number;
  /** The lowest face worth two. */
  readonly double: number;
}

export function successesOf(face: number, { single, double }: Scoring): number {
  return face >= double ? 2 : Number(face >= single);
}

/** The successes of one gunnery or bomb attack. It damages when they reach the target's armor. */
export function attackOdds(dice: number, scoring: Scoring): Distribution {
  const successes = die(SIDES).map((face) => successesOf(face, scoring));
  return sumOf(dice, successes);
}

/** The hits of one torpedo salvo. */
export function torpedoOdds(dice: number, hitsOn: number): Distribution {
  return countOf(dice, die(SIDES), (face) => face >= hitsOn);
}

/** What is left of one attack after its one concealment roll: all of it, or nothing. */
export function afterConcealment(attack: Distribution, concealsOn: number): Distribution {
  return die(SIDES).flatMap((face) => (face >= concealsOn ? certain(0) : attack));
}

/** The successes that one rolled attack scores. */
export function totalSuccesses(roll: readonly number[], scoring: Scoring): number {
  return roll.reduce((sum, face) => sum + successesOf(face, scoring), 0);
}
