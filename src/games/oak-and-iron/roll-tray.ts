/** How the roll stepper is drawn and put into words. */
import type { MarkedDie, Roll, Step, Tray } from '../../core/widgets/index.ts';
import { BOLD_DICE, type AttackRoll, type Reroll } from './rerolls.ts';
import { FRESH, type Rolls, type StepperValues } from './roll-stepper.ts';
import { SIDES } from './rules.ts';
import { HIT, MISS } from './symbols.ts';

const ONCE = 'oak-and-iron/bold-reroll-once';
const NAMES = { skill: 'Skill', bold: 'Bold' } as const;

function marked({ hit, by }: AttackRoll['dice'][number]): MarkedDie {
  if (by) return { face: hit ? HIT : MISS, note: NAMES[by], tone: hit ? 'good' : 'bad' };
  return hit ? { face: HIT, tone: 'good' } : { face: MISS };
}

export function rollTray(values: StepperValues, { current, discarded }: Rolls): Tray<StepperValues> {
  const { using, lands, hitFaces, fortune } = values;
  const rollsHit = (roll: Roll): boolean => roll(SIDES) <= hitFaces;
  const asking = (list: readonly Reroll[]): Partial<StepperValues> =>
    fortune ? { secondRerolls: list } : { rerolls: list };
  const tap = (die: number) => (roll: Roll) =>
    asking([...current.made, { die, by: using, hit: lands === 'random' ? rollsHit(roll) : lands === 'hit' }]);
  const spendFortune = (roll: Roll): Partial<StepperValues> => ({
    fortune: true,
    secondRoll: values.roll.map(() => (rollsHit(roll) ? 'hit' : 'miss')),
    secondRerolls: [],
  });
  const thrownAway = discarded?.dice.map((die): MarkedDie => ({ ...marked(die), tone: 'muted' }));

  return {
    kind: 'tray',
    title: 'Step through the attack',
    caption: `Tap a die to re-roll it with ${NAMES[using]}. Re-rolls left: Skill ${current.left.skill}, Bold ${current.left.bold}. Start again to set your own dice.`,
    rows: [
      ...(thrownAway ? [{ label: 'Thrown away by Fortune', dice: thrownAway }] : []),
      {
        label: fortune ? 'Second roll' : 'First roll',
        dice: current.dice.map((die, index) => ({ ...marked(die), set: tap(index + 1) })),
      },
    ],
    actions: [
      { label: 'Spend Fortune', set: fortune ? undefined : spendFortune },
      { label: 'Start again', set: fortune || values.rerolls.length > 0 ? FRESH : undefined },
    ],
  };
}

/** Why the last re-roll was refused, if it was. */
export function refusal({ refused, dice }: AttackRoll, skill: number): string | undefined {
  if (!refused) return undefined;
  const { die, by } = refused.reroll;
  const earlier = dice[die - 1]?.by;
  if (refused.because === 'rerolled' && earlier) {
    return `${NAMES[by]} cannot re-roll die ${die}: it has had its one re-roll, from ${NAMES[earlier]}.`;
  }
  if (by === 'bold') return `Bold cannot re-roll die ${die}: it has already re-rolled its ${BOLD_DICE} dice.`;
  return `Skill cannot re-roll die ${die}: ${skill ? `Skill ${skill} is used up` : 'the ship has Skill 0'}.`;
}

function rerollSteps({ made }: AttackRoll): Step[] {
  return made.map(({ die, by, hit }) => ({
    text: `${NAMES[by]} re-rolls die ${die}, which ${hit ? 'hits' : 'misses'}.`,
    ruling: ONCE,
    dice: [marked({ hit, by })],
  }));
}

/** What has happened so far. */
export function rollSteps({ current, discarded }: Rolls, skill: number): Step[] {
  const refused = refusal(current, skill);
  const reset = {
    text: 'Fortune throws away the whole roll, and every die can be re-rolled afresh.',
    ruling: ONCE,
  };
  return [
    ...(discarded ? [...rerollSteps(discarded), reset] : []),
    ...rerollSteps(current),
    ...(refused ? [{ text: refused, ruling: ONCE }] : []),
  ];
}
