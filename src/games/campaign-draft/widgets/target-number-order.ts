import { die, sumOf } from '../../../core/dice/index.ts';
import { choice, defineWidget, diceCount } from '../../../core/widgets/index.ts';
import { bombardmentInputs } from '../inputs.ts';
import {
  describeEffect,
  describeRows,
  effectFigures,
  effectSteps,
  scoredTable,
  tallySteps,
} from '../report.ts';
import { effectOf, tally, totalOf } from '../rules.ts';

const { roll, ...assumptions } = bombardmentInputs();

export default defineWidget({
  id: 'target-number-order',
  title: 'Which target numbers does the roll score?',
  inputs: {
    roll,
    prefer: choice({
      label: 'You would rather start from',
      options: [
        { value: '12', label: 'The 12' },
        { value: '6', label: 'The 6' },
      ],
    }),
    ...assumptions,
  },
  adjust: ({ sides }) => ({ roll: { faces: sides } }),
  examples: [
    {
      label: 'Total 24',
      values: { roll: [6, 6, 5, 4, 3], prefer: '12', sides: 6, lossDisorders: false },
      expect: { scored: '18 + 6', 'rival-scored': '12 + 12', retires: 'Yes', 'rival-retires': 'No' },
    },
    {
      label: 'Total 18',
      values: { roll: [5, 4, 4, 3, 2] },
      expect: { scored: '18', 'rival-scored': '12 + 6' },
    },
    {
      label: 'Total 13',
      values: { roll: [4, 3, 3, 2, 1], prefer: '6' },
      expect: { scored: '12', 'rival-scored': '6 + 6' },
    },
  ],
  solve({ roll, prefer, sides, lossDisorders }) {
    const ceiling = Number(prefer);
    const total = totalOf(roll);
    const rows = tally(total);
    const chosen = tally(total, ceiling);
    const effect = effectOf(rows, lossDisorders);
    const rival = effectOf(chosen, lossDisorders);
    const highest = rows[0]?.target ?? 0;
    const refused = highest > ceiling;
    const totals = sumOf(roll.length, die(sides));
    const outcome = `scores ${describeRows(rows).toLowerCase()}, and before saves the target ${describeEffect(effect)}`;

    return {
      answer: refused
        ? `You may not start from the ${prefer}: a total of ${total} ${outcome}.`
        : `A total of ${total} ${outcome}.`,
      tone: refused ? 'bad' : 'neutral',
      figures: [
        { name: 'scored', label: 'Numbers scored', value: describeRows(rows), rival: describeRows(chosen) },
        ...effectFigures(effect, rival),
      ],
      diagrams: [scoredTable(rows)],
      steps: [
        ...tallySteps(roll),
        {
          text: refused
            ? `The roll reaches the ${highest}, so you cannot pass it up to score ${describeRows(chosen)}.`
            : `The roll reaches no number above the ${prefer}, so there is nothing to pass up.`,
          ruling: 'campaign-draft/target-number-order',
        },
        ...effectSteps(effect),
      ],
      rival: {
        ruling: 'Highest number first',
        reading: `You may start from the ${prefer}`,
        worth: refused
          ? `Scored as ${describeRows(chosen)}, the target ${describeEffect(rival)}. By the ruling it ${describeEffect(effect)}.`
          : 'The readings agree on this roll.',
      },
      odds: [
        {
          title: `SP lost to ${diceCount(roll.length)}, before saves`,
          unit: 'SP lost',
          series: [
            { label: 'Highest first', distribution: totals.map((sum) => effectOf(tally(sum)).spLost) },
            {
              label: `From the ${prefer}`,
              distribution: totals.map((sum) => effectOf(tally(sum, ceiling)).spLost),
            },
          ],
          mark: { at: effect.spLost, label: 'This roll' },
        },
      ],
    };
  },
});
