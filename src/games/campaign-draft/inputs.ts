import { MAX_DICE } from '../../core/dice/index.ts';
import { dice, stepper, toggle, type Yielding } from '../../core/widgets/index.ts';

const MOST_SIDES = 12;

/** The draft gives no ratings, so this bound is only the calculators'. */
export const MOST_RATING = 20;

export const dieSides = stepper({ label: 'Sides on a die', min: 4, max: MOST_SIDES, assumed: true });

type BombardmentInputs = {
  readonly roll: Yielding<readonly number[]>;
  readonly sides: Yielding<number>;
  readonly lossDisorders: Yielding<boolean>;
};

/** Adjust `roll` to `{ faces: sides }`. */
export function bombardmentInputs(): BombardmentInputs {
  return {
    roll: dice({ label: 'Attack dice', sides: MOST_SIDES, minItems: 1, maxItems: MAX_DICE }),
    sides: dieSides,
    lossDisorders: toggle({ label: 'A 12 or 18 alone also disorders', assumed: true }),
  };
}
