import { defineWidget, stepper, toggle } from '../../../core/widgets/index.ts';
import { ranksInput } from '../inputs.ts';
import { broadsideFigures, hitsChart, hitsStep, outlook, rollStep, worthOf } from '../report.ts';
import { SIDES } from '../rules.ts';

const MARINES = 'pirates-csg/broadsides-marines';

export default defineWidget({
  id: 'broadsides-marines',
  title: 'Does the Marine change the broadside?',
  inputs: {
    ranks: ranksInput(),
    marine: toggle({ label: 'A Marine is aboard' }),
    marineRank: stepper({
      label: 'Marine’s rank',
      hint: 'Only the rival reading uses it.',
      min: 1,
      max: SIDES,
      assumed: true,
    }),
  },
  adjust: ({ marine }) => ({ marineRank: { hidden: !marine } }),
  examples: [
    {
      label: 'With a Marine',
      values: { ranks: [2, 3, 4], marine: true, marineRank: 2 },
      expect: { needed: 5, hits: 4, 'rival-hits': 5 },
    },
    { label: 'Without', values: { marine: false }, expect: { needed: 5, hits: 4 } },
    { label: 'A poor shot', values: { marineRank: 5 }, expect: { needed: 5, 'rival-needed': 6 } },
  ],
  solve({ ranks, marine, marineRank }) {
    const counted = marine ? [...ranks, marineRank] : undefined;
    return {
      answer: `${marine ? 'The Marine changes nothing:' : 'With no Marine aboard,'} the broadside ${outlook(ranks)}.`,
      tone: 'neutral',
      figures: broadsideFigures(ranks, counted),
      steps: [
        {
          text: `Count the ship’s own cannons${marine ? ', and leave out the Marine’s' : ''}.`,
          ruling: MARINES,
        },
        rollStep(ranks),
        hitsStep(ranks),
        ...(marine
          ? [{ text: 'The Marine may still shoot, in a separate action of its own.', ruling: MARINES }]
          : []),
      ],
      rival: counted && {
        ruling: 'The Marine is left out',
        reading: 'It counts as a cannon',
        worth: worthOf('Counting the Marine', ranks, counted),
      },
      odds: [hitsChart(ranks, 'Marine counted', counted)],
    };
  },
});
