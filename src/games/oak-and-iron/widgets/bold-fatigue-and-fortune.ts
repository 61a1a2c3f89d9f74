import { defineWidget, diceCount, toggle } from '../../../core/widgets/index.ts';
import { BOLD_DICE, boldNeeds } from '../rerolls.ts';
import { adjustStepper, FRESH, rollsOf, stepperInputs, type Rolls } from '../roll-stepper.ts';
import { refusal, rollSteps, rollTray } from '../roll-tray.ts';
import { SIDES, successOdds } from '../rules.ts';

const RULING = 'oak-and-iron/bold-fatigue-and-fortune';
const BOLD_MISSES = { die: 2, by: 'bold', hit: false } as const;

function verdict({ current, discarded }: Rolls, finished: boolean): string {
  const roll = discarded ? 'second roll' : 'roll';
  if (current.boldFailed) {
    if (finished) return `Take 1 Fatigue: Bold failed in the ${roll} that you kept.`;
    return `No Fatigue yet: Bold has failed, and costs 1 ${discarded ? 'once the second roll is finished' : 'if you keep this roll'}.`;
  }
  if (!finished) return `No Fatigue yet: it is settled when the ${roll} is finished.`;
  if (discarded?.boldFailed) return 'Take no Fatigue: Bold failed only in the roll that Fortune threw away.';
  return `Take no Fatigue: ${current.left.bold < BOLD_DICE ? 'every die that Bold re-rolled hit' : `you did not use Bold on the ${roll}`}.`;
}

export default defineWidget({
  id: 'bold-fatigue-and-fortune',
  title: 'Bold fails, then Fortune',
  inputs: { ...stepperInputs, finished: toggle({ label: 'The roll is finished', hidden: true }) },
  adjust(values) {
    const unused = { hidden: values.finished };
    return { ...adjustStepper(values), using: unused, lands: unused };
  },
  examples: [
    {
      label: 'Fortune spent',
      values: {
        ...FRESH,
        roll: ['hit', 'miss', 'miss'],
        skill: 0,
        using: 'bold',
        lands: 'random',
        rerolls: [BOLD_MISSES],
        fortune: true,
        secondRoll: ['hit', 'miss', 'hit'],
        hitFaces: 3,
        finished: true,
      },
      expect: { fatigue: 0, 'rival-fatigue': 1 },
    },
    {
      label: 'Fails again',
      values: { secondRerolls: [BOLD_MISSES] },
      expect: { fatigue: 1, 'rival-fatigue': 2 },
    },
    { label: 'Your choice', values: { fortune: false, finished: false }, expect: { fatigue: 0 } },
  ],
  solve(values) {
    const { skill, hitFaces, finished } = values;
    const rolls = rollsOf(values);
    const { current, discarded } = rolls;
    const fatigue = Number(finished && current.boldFailed);
    const atOnce = Number(current.boldFailed) + Number(discarded?.boldFailed ?? false);
    const refused = finished ? undefined : refusal(current, skill);
    const tray = rollTray(values, rolls);
    const finishedTray = {
      ...tray,
      caption: 'The roll is finished. Reopen it to re-roll more dice, or start again with your own.',
      rows: tray.rows.map((row) => ({ ...row, dice: row.dice.map((die) => ({ ...die, set: undefined })) })),
      actions: [
        { label: 'Reopen the roll', set: { finished: false } },
        { label: 'Start again', set: { ...FRESH, finished: false } },
      ],
    };
    const finish = { label: 'Finish the roll', set: { finished: true } };

    return {
      answer: refused ?? verdict(rolls, finished),
      tone: refused || fatigue ? 'bad' : finished ? 'good' : 'neutral',
      figures: [{ name: 'fatigue', label: 'Fatigue taken', value: fatigue, rival: atOnce }],
      board: [finished ? finishedTray : { ...tray, actions: [finish, ...(tray.actions ?? [])] }],
      steps: [
        ...rollSteps(rolls, skill),
        { text: 'Bold’s Fatigue waits until the roll that you keep is finished.', ruling: RULING },
        ...(discarded?.boldFailed
          ? [
              {
                text: 'The failure in the discarded roll costs nothing.',
                basis: 'inferred' as const,
                ruling: RULING,
              },
            ]
          : []),
        {
          text: 'This covers your own Fortune. A new roll forced by Lucky is not mentioned.',
          basis: 'open',
          ruling: RULING,
        },
        {
          text: `For the odds, a die hits on ${hitFaces} of its ${SIDES} faces.`,
          basis: 'assumed',
          ruling: 'oak-and-iron/bold-fatigue',
        },
      ],
      rival: {
        ruling: 'Settle it when the roll is finished',
        reading: 'Take it as soon as Bold fails',
        worth:
          atOnce === fatigue
            ? 'The readings agree here.'
            : `The rival reading would have cost you ${atOnce - fatigue} more Fatigue by now.`,
      },
      odds: [
        {
          title: 'Chance of Fatigue if you use Bold on the roll that you keep',
          chances: Array.from({ length: Math.min(BOLD_DICE, current.dice.length) }, (_, index) => ({
            label: `Re-roll ${diceCount(index + 1)}`,
            chance: successOdds(index + 1, hitFaces)
              .atLeast(boldNeeds('attack', index + 1))
              .complement(),
          })),
        },
      ],
    };
  },
});
