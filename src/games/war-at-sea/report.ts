/** How the widgets draw dice and word a roll. */
import type { MarkedDie } from '../../core/widgets/index.ts';
import { SIDES, successesOf, type Scoring } from './rules.ts';

export const EVERY_FACE = [1, 2, 3, 4, 5, 6];

export function markedSuccesses(roll: readonly number[], scoring: Scoring): MarkedDie[] {
  return roll.map((face) => {
    const successes = successesOf(face, scoring);
    if (!successes) return { face, note: 'miss', tone: 'muted' };
    return { face, note: `+${successes}`, tone: successes > 1 ? 'accent' : 'good' };
  });
}

/** Every face of a die, marked by whether it reaches `needed`. */
export function markedFaces(needed: number, pass: string, fail: string): MarkedDie[] {
  return EVERY_FACE.map((face) =>
    face >= needed ? { face, note: pass, tone: 'good' } : { face, note: fail, tone: 'muted' },
  );
}

/** "a 6", "5 or more". */
export function needing(face: number): string {
  return face === SIDES ? `a ${face}` : `${face} or more`;
}
