import {
  choice,
  defineWidget,
  listed,
  plural,
  rows,
  stepper,
  type Step,
} from '../../../core/widgets/index.ts';
import { MAST_STATES } from '../inputs.ts';
import { broadsideFigures, hitsChart, hitsStep, outlook, rollStep, worthOf } from '../report.ts';
import { isAvailable, SIDES } from '../rules.ts';

const LOST_MASTS = 'pirates-csg/broadsides-lost-masts';

export default defineWidget({
  id: 'broadsides-lost-masts',
  title: 'What is left of her broadside?',
  inputs: {
    masts: rows({
      label: 'Masts',
      item: 'Mast',
      minItems: 1,
      maxItems: 12,
      fields: {
        rank: stepper({ label: 'Rank', min: 1, max: SIDES }),
        state: choice({ label: 'State', options: MAST_STATES }),
      },
    }),
  },
  examples: [
    {
      label: 'Rank 4 lost',
      fromSource: true,
      values: {
        masts: [
          { rank: 2, state: 'standing' },
          { rank: 3, state: 'standing' },
          { rank: 4, state: 'eliminated' },
        ],
      },
      expect: { needed: 4, hits: 3, chance: '1/2' },
    },
    {
      label: 'Rank 2 on fire',
      values: {
        masts: [
          { rank: 2, state: 'fire' },
          { rank: 3, state: 'standing' },
          { rank: 4, state: 'standing' },
        ],
      },
      expect: { needed: 5, hits: 3, chance: '1/3' },
    },
    {
      label: 'None left',
      values: {
        masts: [
          { rank: 2, state: 'fire' },
          { rank: 3, state: 'eliminated' },
        ],
      },
      expect: { hits: 0, chance: '0%' },
    },
  ],
  solve({ masts }) {
    const ranks = masts.filter(({ state }) => isAvailable(state)).map(({ rank }) => rank);
    const lost = masts.flatMap(({ rank, state }, index) =>
      isAvailable(state) ? [] : [`mast ${index + 1} (rank ${rank})`],
    );
    const everyRank = lost.length ? masts.map(({ rank }) => rank) : undefined;
    const attack: Step[] = ranks.length
      ? [rollStep(ranks), hitsStep(ranks)]
      : [
          {
            text: 'With no cannon to fire there is no attack, and so no extra hit.',
            ruling: LOST_MASTS,
            basis: 'inferred',
          },
        ];

    return {
      answer: ranks.length
        ? `With ${plural(ranks.length, 'mast')} standing, the broadside ${outlook(ranks)}.`
        : 'With no mast standing, she cannot make the attack.',
      tone: ranks.length ? 'neutral' : 'bad',
      figures: broadsideFigures(ranks, everyRank),
      steps: [
        {
          text: lost.length
            ? `Leave ${listed(lost)} out of the range, the line of fire, the roll and the hits.`
            : 'No mast is eliminated or on fire, so every cannon counts.',
          ruling: LOST_MASTS,
        },
        ...attack,
      ],
      rival: everyRank && {
        ruling: 'Only standing masts count',
        reading: 'Every mast counts',
        worth: worthOf('Counting every mast', ranks, everyRank),
      },
      odds: ranks.length ? [hitsChart(ranks, 'Every mast counts', everyRank)] : [],
    };
  },
});
