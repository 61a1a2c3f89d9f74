import { die, sumOf, type Distribution } from '../../core/dice/index.ts';

export const SIDES = 6;

/** The highest required number at which a 6 takes an extra hull point without the keyword. */
export const EASY_SHOT = 2;

export interface Shot {
  readonly required: number;
  readonly heavy: boolean;
}

export interface Damage {
  readonly hull: number;
  readonly cards: number;
}

/** What one shot die does, on some reading of the rules. */
export type DamageRule = (face: number, shot: Shot) => Damage;

export function requiredNumber(firepower: number, protection: number): number {
  return firepower + protection;
}

/** Heavy guns replace the ordinary extra point on a 6; they never add to it. */
export const damageOf: DamageRule = (face, { required, heavy }) => {
  if (face <= required) return { hull: 0, cards: Number(face === required) };
  return { hull: face === SIDES && (heavy || required <= EASY_SHOT) ? 2 : 1, cards: 0 };
};

export function totalDamage(roll: readonly number[], shot: Shot, rule = damageOf): Damage {
  const each = roll.map((face) => rule(face, shot));
  return {
    hull: each.reduce((sum, { hull }) => sum + hull, 0),
    cards: each.reduce((sum, { cards }) => sum + cards, 0),
  };
}

export function hullOdds(dice: number, shot: Shot, rule = damageOf): Distribution {
  const hull = die(SIDES).map((face) => rule(face, shot).hull);
  return sumOf(dice, hull);
}

export function cardOdds(dice: number, shot: Shot): Distribution {
  const cards = die(SIDES).map((face) => damageOf(face, shot).cards);
  return sumOf(dice, cards);
}
