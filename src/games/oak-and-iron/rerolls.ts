import { hitDie, withRerolls, type Distribution } from '../../core/dice/index.ts';
import { SIDES } from './rules.ts';

export const BOLD_DICE = 3;

/** Hits when up to `limit` misses are re-rolled, once each. */
export function rerollOdds(dice: number, faces: number, limit: number): Distribution {
  return withRerolls(dice, hitDie(faces, SIDES), { limit, score: (hit) => hit });
}

export function carefulAimAllows(face: string): boolean {
  return !['skull', 'sword', 'sail'].includes(face);
}

/** How many of the dice that Bold re-rolls must succeed to avoid its Fatigue. */
export function boldNeeds(kind: 'attack' | 'test', rerolled: number): number {
  return kind === 'attack' ? rerolled : 1;
}

/** One player a roll, and the Lucky defender has first refusal. */
export function fortuneSpender(
  defenderWants: boolean,
  attackerWants: boolean,
): 'Defender' | 'Attacker' | 'Nobody' {
  if (defenderWants) return 'Defender';
  return attackerWants ? 'Attacker' : 'Nobody';
}

export interface Reroll {
  /** Which die, from 1. */
  readonly die: number;
  readonly by: 'skill' | 'bold';
  readonly hit: boolean;
}

export interface AttackRoll {
  readonly dice: readonly { readonly hit: boolean; readonly by?: Reroll['by'] }[];
  readonly made: readonly Reroll[];
  /** Why the last re-roll asked for was not made. */
  readonly refused?: { readonly reroll: Reroll; readonly because: 'rerolled' | 'none-left' } | undefined;
  readonly left: Readonly<Record<Reroll['by'], number>>;
  readonly boldFailed: boolean;
}

/** An attack roll after each re-roll asked for, in order, has been made or refused. */
export function afterRerolls(hits: readonly boolean[], asked: readonly Reroll[], skill: number): AttackRoll {
  const dice: AttackRoll['dice'][number][] = hits.map((hit) => ({ hit }));
  const left = { skill, bold: BOLD_DICE };
  const made: Reroll[] = [];
  let refused: AttackRoll['refused'];
  for (const reroll of asked) {
    const die = dice[reroll.die - 1];
    if (!die) continue;
    if (die.by || left[reroll.by] === 0) {
      refused = { reroll, because: die.by ? 'rerolled' : 'none-left' };
      continue;
    }
    refused = undefined;
    dice[reroll.die - 1] = { hit: reroll.hit, by: reroll.by };
    left[reroll.by]--;
    made.push(reroll);
  }
  const bold = made.filter(({ by }) => by === 'bold');
  const boldFailed = bold.filter(({ hit }) => hit).length < boldNeeds('attack', bold.length);
  return { dice, made, refused, left, boldFailed };
}
