/** An attack roll that the reader steps through, with Skill, Bold and Fortune. */
import { choice, rows, stepper, symbolDice, toggle } from '../../core/widgets/index.ts';
import type { Adjustment, ValuesOf } from '../../core/widgets/index.ts';
import { hitFacesInput, skillInput } from './inputs.ts';
import { afterRerolls, BOLD_DICE, type AttackRoll } from './rerolls.ts';
import { MAX_SKILL } from './rules.ts';
import { HIT, MISS, weighted } from './symbols.ts';

const MOST_DICE = 12;
const pool = { faces: [MISS, HIT], minItems: 1, maxItems: MOST_DICE };

const ability = choice({
  label: 'Re-roll with',
  options: [
    { value: 'skill', label: 'Skill' },
    { value: 'bold', label: 'Bold' },
  ],
});

const rerollList = {
  item: 'Re-roll',
  hidden: true,
  minItems: 0,
  // Every legal re-roll, and one refused.
  maxItems: MAX_SKILL + BOLD_DICE + 1,
  fields: {
    die: stepper({ label: 'Die', min: 1, max: MOST_DICE }),
    by: ability,
    hit: toggle({ label: 'Hit' }),
  },
};

export const stepperInputs = {
  roll: symbolDice({ label: 'Your attack roll', ...pool }),
  skill: skillInput(),
  using: ability,
  lands: choice({
    label: 'The next re-roll',
    options: [
      { value: 'random', label: 'Roll it' },
      { value: 'hit', label: 'Hits' },
      { value: 'miss', label: 'Misses' },
    ],
  }),
  rerolls: rows({ label: 'Re-rolls', ...rerollList }),
  fortune: toggle({ label: 'Fortune spent', hidden: true }),
  secondRoll: symbolDice({ label: 'Your second roll', ...pool }),
  secondRerolls: rows({ label: 'Re-rolls after Fortune', ...rerollList }),
  hitFaces: hitFacesInput(),
};

export type StepperValues = ValuesOf<typeof stepperInputs>;

export const FRESH = { rerolls: [], fortune: false, secondRerolls: [] } as const;

/** A roll's faces can be set until one of its dice has been re-rolled. */
export function adjustStepper(values: StepperValues): Record<'roll' | 'secondRoll', Adjustment> {
  const { roll, rerolls, fortune, secondRerolls } = values;
  const faces = weighted<string>(MISS, [HIT], values.hitFaces);
  return {
    roll: { faces, hidden: fortune || rerolls.length > 0 },
    secondRoll: {
      faces,
      hidden: !fortune || secondRerolls.length > 0,
      ...(fortune && { minItems: roll.length, maxItems: roll.length }),
    },
  };
}

export interface Rolls {
  readonly current: AttackRoll;
  /** The roll that Fortune threw away. */
  readonly discarded?: AttackRoll;
}

export function rollsOf({ roll, rerolls, fortune, secondRoll, secondRerolls, skill }: StepperValues): Rolls {
  const isHit = (face: string): boolean => face === HIT.value;
  const first = afterRerolls(roll.map(isHit), rerolls, skill);
  return fortune
    ? { current: afterRerolls(secondRoll.map(isHit), secondRerolls, skill), discarded: first }
    : { current: first };
}
