/** Each input is a function, so that a widget's bundle holds only those that it calls. */
import { choice, stepper, type Yielding } from '../../core/widgets/index.ts';
import { MAX_SKILL, SIDES } from './rules.ts';

/** The source never says how the faces are shared out. Examples assume 1 for a symbol. */
export function symbolFacesInput(label = 'Faces with the symbol', max = 3): Yielding<number> {
  return stepper({ label, hint: `Out of the die’s ${SIDES}.`, min: 1, max, assumed: true });
}

/** Examples assume that 3 hit. */
export function hitFacesInput(): Yielding<number> {
  return symbolFacesInput('Faces that hit', SIDES - 1);
}

export function skillInput(): Yielding<number> {
  return stepper({ label: 'Skill', min: 0, max: MAX_SKILL });
}

export function targetInput(): Yielding<'crew' | 'rigging'> {
  return choice({
    label: 'Targeting',
    options: [
      { value: 'crew', label: 'Crew' },
      { value: 'rigging', label: 'Rigging' },
    ],
  });
}
