import { formatGap, MAX_DICE } from '../../../core/dice/index.ts';
import { chance, defineWidget, diceCount, stepper } from '../../../core/widgets/index.ts';
import { symbolFacesInput } from '../inputs.ts';
import { halvedDice, hitsChart, symbolAssumption } from '../report.ts';
import { successOdds, targetedDice } from '../rules.ts';

const RULING = 'oak-and-iron/targeted-attack-dice';

/** The rival reading: it is the number taken away that is rounded down, and is at least one. */
function afterRoundedReduction(base: number): number {
  return base - Math.max(1, Math.floor(base / 2));
}

function halving(base: number): string {
  if (base === 1) return 'Half of 1 rounds down to 0, but you always roll at least one die.';
  const rounding = base % 2 ? `, which rounds down to ${targetedDice(base)}` : '';
  return `Half of ${base} is ${base / 2}${rounding}.`;
}

export default defineWidget({
  id: 'targeted-attack-dice',
  title: 'Halve your dice',
  inputs: {
    dice: stepper({ label: 'Dice before halving', min: 1, max: MAX_DICE }),
    symbolFaces: symbolFacesInput(),
  },
  examples: [
    {
      label: '7 dice',
      fromSource: true,
      values: { dice: 7, symbolFaces: 1 },
      expect: { rolled: 3, 'rival-rolled': 4, chance: '169/512' },
    },
    { label: '6 dice', fromSource: true, values: { dice: 6 }, expect: { rolled: 3, 'rival-rolled': 3 } },
    { label: '1 die', fromSource: true, values: { dice: 1 }, expect: { rolled: 1, 'rival-rolled': 0 } },
  ],
  solve({ dice, symbolFaces }) {
    const rolled = targetedDice(dice);
    const rivalRolled = afterRoundedReduction(dice);
    const hit = successOdds(rolled, symbolFaces).atLeast(1);
    const rivalHit = successOdds(rivalRolled, symbolFaces).atLeast(1);

    return {
      answer: `Roll ${diceCount(rolled)} when you target rigging or crew.`,
      tone: 'neutral',
      figures: [
        { name: 'rolled', label: 'Dice rolled', value: rolled, rival: rivalRolled },
        { name: 'chance', label: 'Chance of a hit', value: chance(hit), rival: chance(rivalHit) },
      ],
      steps: [
        { text: halving(dice), ruling: RULING, dice: halvedDice(dice) },
        {
          text: 'A die from Target Rigging or Dismantling Shot would be added now, after the halving.',
          ruling: 'oak-and-iron/target-rigging-bonus',
        },
        { ...symbolAssumption(symbolFaces), ruling: RULING },
      ],
      rival: {
        ruling: 'Round down the dice you roll',
        reading: 'Round down the dice you lose',
        worth:
          rolled === rivalRolled
            ? 'The readings agree on an even number of dice.'
            : `The rival reading gives ${rivalRolled ? 'one die more' : 'no dice at all'}, a difference of ${formatGap(hit, rivalHit)} in the chance of a hit.`,
      },
      odds: [hitsChart(rolled, rivalRolled, symbolFaces)],
    };
  },
});
