/** The inputs and steps that this game's widgets share. */
import { MAX_DICE } from '../../core/dice/index.ts';
import { dice, stepper, toggle, type MarkedDie, type Step } from '../../core/widgets/index.ts';
import { damageOf, SIDES, type Shot } from './rules.ts';

export const DAMAGE_ROLL = 'ww1-battleships/damage-roll';
export const HEAVY_GUNS = 'ww1-battleships/heavy-guns';
export const NO_STACKING = 'ww1-battleships/heavy-guns-no-stacking';

export const gunneryInputs = {
  firepower: stepper({ label: 'Firepower', min: 1, max: 6, suffix: '+' }),
  protection: stepper({ label: 'Protection', min: 0, max: 6 }),
  heavy: toggle({ label: 'Heavy guns' }),
  roll: dice({ label: 'Shot dice', sides: SIDES, minItems: 1, maxItems: MAX_DICE }),
};

export function markedShots(roll: readonly number[], shot: Shot): MarkedDie[] {
  return roll.map((face) => {
    const { hull, cards } = damageOf(face, shot);
    if (hull) return { face, note: `${hull} hull`, tone: hull > 1 ? 'accent' : 'good' };
    return cards ? { face, note: 'card', tone: 'warn' } : { face, note: 'miss', tone: 'muted' };
  });
}

/** What the source leaves open when a 6 or more is required. */
export function openPoints({ required, heavy }: Shot): Step[] {
  if (required > SIDES) {
    const text = `No die can reach ${required}, so the roll is shown as doing nothing.`;
    return [{ text, basis: 'open', ruling: DAMAGE_ROLL }];
  }
  if (required < SIDES || !heavy) return [];
  const text = 'A 6 only equals the required number here, so it is shown as a card, not as 2 hull.';
  return [{ text, basis: 'open', ruling: HEAVY_GUNS }];
}
