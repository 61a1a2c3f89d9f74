/** The FAQ gives none of these numbers, so each is an assumption that the reader can change. */
import { stepper, type Yielding } from '../../core/widgets/index.ts';
import { SIDES, type Scoring } from './rules.ts';

export const USUAL_SCORING: Scoring = { single: 4, double: 6 };
export const USUAL_TORPEDOES = { hit: 6, conceal: 5 };

function lowestFace(label: string): Yielding<number> {
  return stepper({ label, min: 2, max: SIDES, suffix: '+', assumed: true });
}

/** Adjust `double` to `{ min: single }`. */
export function scoringInputs(): Record<keyof Scoring, Yielding<number>> {
  return { single: lowestFace('One success on'), double: lowestFace('Two successes on') };
}

export function torpedoInputs(): Record<keyof typeof USUAL_TORPEDOES, Yielding<number>> {
  return { hit: lowestFace('A torpedo hits on'), conceal: lowestFace('Smoke works on') };
}
