import { bestOf, formatChance, formatGap, MAX_DICE } from '../../../core/dice/index.ts';
import {
  chance,
  defineWidget,
  diceCount,
  listed,
  numbers,
  stepper,
  unrolled,
} from '../../../core/widgets/index.ts';
import { scoringInputs, USUAL_SCORING } from '../inputs.ts';
import { EVERY_FACE, markedSuccesses } from '../report.ts';
import { attackOdds } from '../rules.ts';

const RULING = 'war-at-sea/separate-attacks';
const MOST_ATTACKS = 8;

export default defineWidget({
  id: 'separate-attacks',
  title: 'Separate attacks or one pool?',
  inputs: {
    attacks: numbers({
      label: 'Dice in each attack',
      item: 'Attack',
      min: 1,
      max: MAX_DICE,
      minItems: 1,
      maxItems: MOST_ATTACKS,
    }),
    armor: stepper({
      label: 'Target’s armor',
      hint: 'The FAQ names no target, so the figure is ours.',
      min: 1,
      max: 50,
    }),
    ...scoringInputs(),
  },
  adjust: ({ attacks, single }) => ({
    attacks: { max: Math.floor(MAX_DICE / attacks.length) },
    double: { min: single },
  }),
  examples: [
    {
      label: 'Rodney at range 3',
      fromSource: true,
      values: { attacks: [13, 5], armor: 14, ...USUAL_SCORING },
      expect: { chance: '65514155/1632586752', 'rival-chance': '3618719207/11609505792' },
    },
    { label: 'Against armor 8', values: { armor: 8 }, expect: { chance: '66.1%', 'rival-chance': '92.7%' } },
    {
      label: 'Three small attacks',
      values: { attacks: [4, 4, 4], armor: 9 },
      expect: { chance: '0%', rolls: 3 },
    },
  ],
  solve({ attacks, armor, ...scoring }) {
    const pool = attacks.reduce((sum, dice) => sum + dice, 0);
    const each = attacks.map((dice) => ({ dice, odds: attackOdds(dice, scoring) }));
    const best = bestOf(each.map(({ odds }) => odds));
    const pooled = attackOdds(pool, scoring);
    const [damage, pooledDamage] = [best.atLeast(armor), pooled.atLeast(armor)];
    const rolling =
      attacks.length > 1
        ? `Roll separate attacks of ${listed(attacks)} dice, never one of ${pool}`
        : `Roll ${diceCount(pool)}`;

    return {
      answer: `${rolling}: the chance of damage is ${formatChance(damage)}.`,
      tone: 'neutral',
      figures: [
        { name: 'chance', label: 'Chance of damage', value: chance(damage), rival: chance(pooledDamage) },
        { name: 'rolls', label: 'Rolls to make', value: attacks.length, rival: 1 },
      ],
      steps: [
        {
          text: `Each die scores as shown, and an attack damages when its successes reach the armor of ${armor}.`,
          basis: 'assumed',
          ruling: RULING,
          dice: markedSuccesses(EVERY_FACE, scoring),
        },
        ...each.map(({ dice, odds }, index) => ({
          text: `Attack ${index + 1} rolls its ${diceCount(dice)} alone, and reaches ${armor} with a chance of ${formatChance(odds.atLeast(armor))}.`,
          ruling: RULING,
          dice: unrolled(dice, { tone: 'accent' }),
        })),
        {
          text: `Successes never carry over from one attack to another. The chance that any attack gets through is ${formatChance(damage)}.`,
          ruling: RULING,
        },
      ],
      rival: {
        ruling: 'Each attack rolls alone',
        reading: `One pool of ${diceCount(pool)}`,
        worth: damage.compare(pooledDamage)
          ? `Pooling would raise the chance of damage by ${formatGap(pooledDamage, damage)}.`
          : 'Pooling would make no difference here.',
      },
      odds: [
        {
          title: 'Successes in the best single attack',
          unit: 'Successes',
          series: [
            { label: 'Separate', distribution: best },
            { label: 'Pooled', distribution: pooled },
          ],
          mark: { at: armor, label: 'Armor' },
          view: 'atLeast',
        },
      ],
    };
  },
});
