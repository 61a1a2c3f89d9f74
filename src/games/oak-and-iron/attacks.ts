import { hitDie, rollForEach, type Distribution } from '../../core/dice/index.ts';
import { SIDES, successOdds, targetedDice } from './rules.ts';

export type Freeboard = 'ordinary' | 'high' | 'very-high';
export type Rake = 'none' | 'rake' | 'stern';

/** Target Rigging and Dismantling Shot are the exception to dividing last. */
export function riggingDice(base: number, bonus: number): number {
  return targetedDice(base) + bonus;
}

/** The swords that make a successful hit. A stern rake ignores freeboard. */
export function swordsNeeded(freeboard: Freeboard, rake: Rake): number {
  if (rake === 'stern' || freeboard === 'ordinary') return 1;
  return freeboard === 'high' ? 2 : 3;
}

/** 1 for the critical, 1 for a hit and 1 for a rake. The source gives nothing for further swords. */
export function crewFatigue(swords: number, freeboard: Freeboard, rake: Rake): number {
  if (swords === 0) return 0;
  return 1 + Number(swords >= swordsNeeded(freeboard, rake)) + Number(rake !== 'none');
}

/** The muskets that cause Fatigue: any at all for Marines, and for Buccaneers those on the further dice. */
export function tellingMuskets(upgrade: 'marines' | 'buccaneers', dice: number, faces: number): Distribution {
  const muskets = successOdds(dice, faces);
  return upgrade === 'marines' ? muskets : rollForEach(muskets, hitDie(faces, SIDES));
}
