import { die, sumOf } from '../../../core/dice/index.ts';
import {
  defineWidget,
  diceCount,
  plural,
  stepper,
  unrolled,
  type Step,
} from '../../../core/widgets/index.ts';
import { dieSides, MOST_RATING } from '../inputs.ts';
import { resultOdds } from '../report.ts';
import { BOMBARDMENT_PENALTY, defenseDice } from '../units.ts';

const RULING = 'campaign-draft/bombardment';

function saveStep(defense: number, saves: number): Step {
  const dice = [
    ...unrolled(saves, { note: 'saves' }),
    ...unrolled(defense - saves, { note: 'lost', tone: 'bad' }),
  ];
  const text = `Under bombardment the target loses ${BOMBARDMENT_PENALTY} defense dice`;
  return defense < BOMBARDMENT_PENALTY
    ? { text: `${text}, but cannot go below 0.`, basis: 'inferred', ruling: RULING, dice }
    : { text: `${text}: ${defense} − ${BOMBARDMENT_PENALTY} = ${saves}.`, ruling: RULING, dice };
}

export default defineWidget({
  id: 'bombardment',
  title: 'Bombard, or support?',
  inputs: {
    rating: stepper({ label: 'Artillery dice at this range', min: 1, max: MOST_RATING }),
    defense: stepper({
      label: 'Target’s defense dice',
      hint: 'Morale, with any other modifiers.',
      min: 0,
      max: MOST_RATING,
    }),
    friend: stepper({
      label: 'Friendly unit’s ranged dice',
      hint: 'The attack that you would support.',
      min: 1,
      max: MOST_RATING,
    }),
    sides: dieSides,
  },
  examples: [
    {
      label: 'Morale 5',
      values: { rating: 4, defense: 5, friend: 3, sides: 6 },
      expect: { attack: 4, 'rival-attack': 7, defense: 3, 'rival-defense': 5 },
    },
    { label: 'Morale 1', values: { defense: 1 }, expect: { defense: 0, 'rival-defense': 1 } },
    { label: 'Eight dice', values: { rating: 8 }, expect: { attack: 8, defense: 3 } },
  ],
  solve({ rating, defense, friend, sides }) {
    const saves = defenseDice(defense, { bombarded: true });
    const totals = sumOf(rating, die(sides));
    const guns = unrolled(rating, { note: 'gun', tone: 'accent' });
    const gain = defense
      ? `takes ${plural(defense - saves, 'defense die', 'defense dice')} from the target`
      : 'finds no defense dice to take away';

    return {
      answer: defense
        ? `A bombardment rolls ${diceCount(rating)} at one target, which saves with ${saves ? diceCount(saves) : 'no dice'} instead of ${defense}.`
        : `A bombardment rolls ${diceCount(rating)} at one target, which has no dice to save with either way.`,
      tone: 'neutral',
      figures: [
        { name: 'attack', label: 'Attack dice', value: rating, rival: rating + friend },
        { name: 'defense', label: 'Defense dice', value: saves, rival: defense },
        { name: 'targets', label: 'Targets allowed', value: 1, rival: rating > 1 ? `Up to ${rating}` : 1 },
      ],
      steps: [
        { text: 'To bombard, put every attack die on one target.', ruling: RULING, dice: guns },
        saveStep(defense, saves),
        {
          text: 'To support instead, roll the dice with a friendly ranged attack. Here they all go on this target, and its saves take no penalty.',
          ruling: 'campaign-draft/artillery-support',
          dice: [...unrolled(friend, { note: 'unit' }), ...guns],
        },
        {
          text: 'The odds add the dice into one total, read on the bombardment table.',
          basis: 'assumed',
          ruling: 'campaign-draft/bombardment-table',
        },
        {
          text: 'The draft gives neither how saves score nor the table for ordinary fire, so the two choices cannot be compared on losses.',
          basis: 'open',
          ruling: RULING,
        },
      ],
      rival: {
        headings: ['Bombard', 'Support'],
        ruling: 'The artillery’s own attack',
        reading: 'Joins a friendly attack',
        worth: `Bombarding ${gain}. Supporting takes the friendly attack from ${diceCount(friend)} to ${rating + friend}.`,
      },
      odds: [
        resultOdds(totals),
        {
          title: 'The total rolled, before saves',
          unit: 'Total',
          view: 'atLeast',
          series: [
            { label: 'Bombardment', distribution: totals },
            { label: 'Supported attack', distribution: sumOf(rating + friend, die(sides)) },
          ],
        },
      ],
    };
  },
});
