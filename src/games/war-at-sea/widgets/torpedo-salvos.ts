import { formatChance, formatGap, type Distribution } from '../../../core/dice/index.ts';
import {
  average,
  chance,
  defineWidget,
  diceCount,
  listed,
  numbers,
  toggle,
  unrolled,
  type Step,
} from '../../../core/widgets/index.ts';
import { torpedoInputs, USUAL_TORPEDOES } from '../inputs.ts';
import { markedFaces, needing } from '../report.ts';
import { afterConcealment, torpedoOdds } from '../rules.ts';

const ruling = 'war-at-sea/torpedo-salvos';
const MOST_SALVOES = 8;
const MOST_DICE_IN_SALVO = 10;

export default defineWidget({
  id: 'torpedo-salvos',
  title: 'Does pooling torpedoes change the odds?',
  inputs: {
    salvos: numbers({
      label: 'Dice in each salvo',
      item: 'Salvo',
      min: 1,
      max: MOST_DICE_IN_SALVO,
      minItems: 1,
      maxItems: MOST_SALVOES,
    }),
    smoke: toggle({ label: 'The target is in smoke' }),
    ...torpedoInputs(),
  },
  adjust: ({ smoke }) => ({ conceal: { hidden: !smoke } }),
  examples: [
    {
      label: '2 dice and 1',
      values: { salvos: [2, 1], smoke: false, ...USUAL_TORPEDOES },
      expect: { chance: '91/216', 'rival-chance': '91/216' },
    },
    {
      label: 'Three salvoes',
      values: { salvos: [3, 3, 2] },
      expect: { average: '4/3', 'rival-average': '4/3' },
    },
    { label: 'Into smoke', values: { smoke: true }, expect: { chance: '71/243', 'rival-chance': '91/324' } },
  ],
  solve({ salvos, smoke, hit, conceal }) {
    const hitsOf = (dice: number): Distribution =>
      smoke ? afterConcealment(torpedoOdds(dice, hit), conceal) : torpedoOdds(dice, hit);
    const pool = salvos.reduce((sum, dice) => sum + dice);
    const separate = salvos.map(hitsOf).reduce((sum, hits) => sum.combine(hits, (a, b) => a + b));
    const pooled = hitsOf(pool);
    const [anyHit, pooledHit] = [separate.atLeast(1), pooled.atLeast(1)];
    const several = salvos.length > 1;

    const steps: Step[] = [
      {
        text: `Each torpedo die hits on ${needing(hit)}, whatever the others show.`,
        basis: 'assumed',
        ruling,
        dice: markedFaces(hit, 'hit', 'miss'),
      },
      ...salvos.map((dice, index): Step => ({
        text: `Salvo ${index + 1} rolls its ${diceCount(dice)}, and hits with a chance of ${formatChance(torpedoOdds(dice, hit).atLeast(1))}${smoke ? ' before concealment' : ''}.`,
        ruling,
        dice: unrolled(dice, { tone: 'accent' }),
      })),
    ];
    if (smoke) {
      steps.push(
        {
          text: 'The target makes one concealment roll for each salvo, so keep track of which hits came from which.',
          basis: 'inferred',
          ruling,
        },
        {
          text: `On ${needing(conceal)}, that roll cancels all the salvo’s hits.`,
          basis: 'assumed',
          ruling: 'war-at-sea/smoke-screens',
        },
      );
    }
    const gain = smoke
      ? `One concealment roll for the whole pool would lower the chance of a hit by ${formatGap(anyHit, pooledHit)}. The average is the same.`
      : 'Pooling gains nothing: every number of hits is exactly as likely either way.';
    const rolling = several ? `Roll separate salvoes of ${listed(salvos)} dice` : `Roll ${diceCount(pool)}`;
    return {
      answer: `${rolling}: the chance of a hit is ${formatChance(anyHit)}${several && !smoke ? ', just as if you pooled them' : ''}.`,
      tone: 'neutral',
      figures: [
        { name: 'chance', label: 'Chance of a hit', value: chance(anyHit), rival: chance(pooledHit) },
        {
          name: 'average',
          label: 'Average hits',
          value: average(separate.mean()),
          rival: average(pooled.mean()),
        },
      ],
      steps,
      rival: {
        ruling: 'Each salvo rolls alone',
        reading: `One pool of ${diceCount(pool)}`,
        worth: several ? gain : 'With one salvo, there is nothing to pool.',
      },
      odds: [
        {
          title: 'Torpedo hits',
          unit: 'Hits',
          series: [
            { label: 'Separate', distribution: separate },
            { label: 'Pooled', distribution: pooled },
          ],
        },
      ],
    };
  },
});
