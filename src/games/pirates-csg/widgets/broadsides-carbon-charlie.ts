import { choice, defineWidget, plural, stepper } from '../../../core/widgets/index.ts';
import { ranksInput } from '../inputs.ts';
import { broadsideFigures, hitsChart, hitsStep, outlook, rollStep, worthOf } from '../report.ts';
import { CHARLIE_RANK, withCharliesCannons } from '../rules.ts';

const CHARLIE = 'pirates-csg/broadsides-carbon-charlie';
const FATES = {
  aboard: 'His ability plays no part in the shoot action, so the clause has nothing to block.',
  left: 'He has left the ship, but what he made stays with her.',
  cancelled: 'He has been cancelled, but what he made stays with the ship.',
  eliminated: 'He has been eliminated, but what he made stays with the ship.',
};

export default defineWidget({
  id: 'broadsides-carbon-charlie',
  title: 'What do Charlie’s cannons add?',
  inputs: {
    ranks: ranksInput('The ship’s own cannon ranks'),
    added: stepper({ label: 'Cannons Charlie made', hint: 'One treasure each.', min: 0, max: 8 }),
    charlie: choice({
      label: 'Charlie is now',
      options: [
        { value: 'aboard', label: 'Aboard' },
        { value: 'left', label: 'Gone' },
        { value: 'cancelled', label: 'Cancelled' },
        { value: 'eliminated', label: 'Eliminated' },
      ],
    }),
  },
  adjust: ({ added }) => ({ charlie: { hidden: added === 0 } }),
  examples: [
    {
      label: 'One cannon',
      values: { ranks: [2, 2], added: 1, charlie: 'aboard' },
      expect: { needed: 4, hits: 4, 'rival-needed': 3, 'rival-hits': 3 },
    },
    { label: 'None', values: { added: 0 }, expect: { needed: 3, hits: 3 } },
    { label: 'Charlie lost', values: { added: 2, charlie: 'eliminated' }, expect: { needed: 4, hits: 5 } },
  ],
  solve({ ranks, added, charlie }) {
    const all = withCharliesCannons(ranks, added);
    const ownOnly = added ? ranks : undefined;
    const his = added === 1 ? 'cannon' : `${added} cannons`;
    return {
      answer: `${added ? `Counting Charlie’s ${his}` : 'With no cannon from Charlie'}, the broadside ${outlook(all)}.`,
      tone: 'neutral',
      figures: broadsideFigures(all, ownOnly),
      steps: [
        ...(added
          ? ([
              {
                text: `Charlie has added ${plural(added, `rank-${CHARLIE_RANK} cannon`)} for good. ${FATES[charlie]}`,
                ruling: CHARLIE,
              },
              {
                text: `His ${his} must have S-range and a clear line of fire, like the rest.`,
                ruling: CHARLIE,
                basis: 'inferred',
              },
            ] as const)
          : [{ text: 'Charlie has made no cannon, so only the ship’s own count.', ruling: CHARLIE }]),
        rollStep(all),
        hitsStep(all),
      ],
      rival: ownOnly && {
        ruling: 'His cannons count',
        reading: 'The clause shuts them out',
        worth: worthOf(`Leaving out his ${his}`, all, ownOnly),
      },
      odds: [hitsChart(all, 'His cannons left out', ownOnly)],
    };
  },
});
