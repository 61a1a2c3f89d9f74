import { formatAverage, formatChance } from '../../../core/dice/index.ts';
import { average, chance, choice, defineWidget, plural, unrolled } from '../../../core/widgets/index.ts';
import { ranksInput } from '../inputs.ts';
import { hitsStep, rollStep } from '../report.ts';
import { broadsideHits, broadsideOdds, neededRoll, separateShotOdds, SIDES } from '../rules.ts';

export default defineWidget({
  id: 'broadsides-hit-count',
  title: 'Broadside, or cannon by cannon?',
  inputs: {
    ranks: ranksInput(),
    ordinary: choice({
      label: 'An ordinary shot hits',
      assumed: true,
      options: [
        { value: 'above', label: 'Above its rank' },
        { value: 'equal', label: 'On a tie too' },
      ],
    }),
  },
  examples: [
    {
      label: 'Three masts',
      fromSource: true,
      values: { ranks: [2, 3, 4], ordinary: 'above' },
      expect: { hits: 4, average: '4/3', 'rival-average': '3/2' },
    },
    { label: 'Even ranks', values: { ranks: [3, 3, 3] }, expect: { average: 2, 'rival-average': '3/2' } },
    { label: 'One mast', values: { ranks: [2] }, expect: { hits: 2 } },
  ],
  solve({ ranks, ordinary }) {
    const hits = broadsideHits(ranks);
    const together = broadsideOdds(ranks);
    const apart = separateShotOdds(ranks, ordinary === 'equal');
    const gain = together.mean().minus(apart.mean());
    const order = together.mean().compare(apart.mean());
    const better = order
      ? `${order > 0 ? 'The broadside' : 'Firing cannon by cannon'} averages ${formatAverage(gain.abs())} more.`
      : 'The two average the same.';
    const canHit = neededRoll(ranks) <= SIDES;

    return {
      answer: canHit
        ? `A successful broadside scores ${hits} hits: ${plural(ranks.length, 'mast')}, plus one.`
        : `A success would score ${hits} hits, but no roll beats a rank of ${SIDES}.`,
      tone: canHit ? 'neutral' : 'bad',
      figures: [
        { name: 'hits', label: 'Hits if all land', value: hits, rival: ranks.length },
        {
          name: 'average',
          label: 'Average hits',
          value: average(together.mean()),
          rival: average(apart.mean()),
        },
        {
          name: 'chance',
          label: 'At least one hit',
          value: chance(together.atLeast(1)),
          rival: chance(apart.atLeast(1)),
        },
      ],
      steps: [
        rollStep(ranks),
        hitsStep(ranks),
        {
          text: `Cannon by cannon, each rolls its own die and hits ${ordinary === 'equal' ? 'on or above' : 'above'} its rank, with no extra hit.`,
          ruling: 'pirates-csg/broadsides-hit-count',
          basis: 'assumed',
          dice: ranks.flatMap((rank) => unrolled(1, { note: `rank ${rank}` })),
        },
      ],
      rival: {
        headings: ['Broadside', 'Cannon by cannon'],
        ruling: 'One die, all or nothing',
        reading: 'A die for each cannon',
        worth: `${better} The chance of no hit at all is ${formatChance(together.exactly(0))} for the broadside, and ${formatChance(apart.exactly(0))} cannon by cannon.`,
      },
      odds: [
        {
          title: 'Hits scored',
          unit: 'Hits',
          series: [
            { label: 'Broadside', distribution: together },
            { label: 'Cannon by cannon', distribution: apart },
          ],
        },
      ],
    };
  },
});
