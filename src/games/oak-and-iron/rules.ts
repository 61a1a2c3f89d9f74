import { hitDie, sumOf, type Distribution } from '../../core/dice/index.ts';

export const SIDES = 8;
export const MAX_SKILL = 2;

/** Dice rolled when targeting rigging or crew: half, rounded down, and at least one. */
export function targetedDice(base: number): number {
  return Math.max(1, Math.floor(base / 2));
}

/** How many of `dice` come up on one of `faces` wanted faces. */
export function successOdds(dice: number, faces: number): Distribution {
  return sumOf(dice, hitDie(faces, SIDES));
}
