import { die, formatChance, sumOf } from '../../../core/dice/index.ts';
import { chance, defineWidget, diceCount } from '../../../core/widgets/index.ts';
import { bombardmentInputs } from '../inputs.ts';
import {
  describeEffect,
  effectFigures,
  effectSteps,
  resultOdds,
  scoredTable,
  tallySteps,
} from '../report.ts';
import { effectOf, tally, totalOf } from '../rules.ts';

export default defineWidget({
  id: 'bombardment-table',
  title: 'Read a bombardment',
  inputs: bombardmentInputs(),
  adjust: ({ sides }) => ({ roll: { faces: sides } }),
  examples: [
    {
      label: 'An 18 and a 6',
      fromSource: true,
      values: { roll: [6, 6, 6, 4, 2], sides: 6, lossDisorders: false },
      expect: {
        total: 24,
        spLost: 2,
        disordered: 'Yes',
        retires: 'Yes',
        'rival-retires': 'No',
        chance: '457/7776',
      },
    },
    {
      label: 'Just 18',
      values: { roll: [5, 4, 4, 3, 2] },
      expect: { spLost: 2, retires: 'No', chance: '1/2' },
    },
    { label: 'Only a 6', values: { roll: [4, 2, 1] }, expect: { spLost: 0, disordered: 'Yes' } },
  ],
  solve({ roll, sides, lossDisorders }) {
    const total = totalOf(roll);
    const rows = tally(total);
    const effect = effectOf(rows, lossDisorders);
    const rival = effectOf(rows.slice(0, 1), lossDisorders);
    const totals = sumOf(roll.length, die(sides));
    const secondResult = totals.chance((sum) => tally(sum).length > 1);

    return {
      answer: `On a total of ${total}, before saves, the target ${describeEffect(effect)}.`,
      tone: 'neutral',
      figures: [
        { name: 'total', label: 'Total', value: total },
        ...effectFigures(effect, rival),
        { name: 'chance', label: `Chance of ${total} or more`, value: chance(totals.atLeast(total)) },
      ],
      diagrams: [scoredTable(rows)],
      steps: [
        ...tallySteps(roll),
        ...effectSteps(effect),
        {
          text: 'This is before any saves, which the target rolls with 2 fewer dice. How they score is not given.',
          basis: 'open',
          ruling: 'campaign-draft/bombardment',
        },
      ],
      rival: {
        ruling: 'One roll can score several results',
        reading: 'Only the highest result counts',
        worth: `${rows.length > 1 ? `On the rival reading the target only ${describeEffect(rival)}` : 'The readings agree on this roll'}. With ${diceCount(roll.length)} they differ ${formatChance(secondResult)} of the time.`,
      },
      odds: [
        {
          title: `The total of ${diceCount(roll.length)}`,
          unit: 'Total',
          series: [{ label: 'Summed', distribution: totals }],
          mark: { at: total, label: 'This roll' },
          view: 'atLeast',
        },
        resultOdds(totals),
      ],
    };
  },
});
