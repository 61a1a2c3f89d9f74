import { die, sumOf } from '../../../core/dice/index.ts';
import {
  choice,
  defineWidget,
  diceCount,
  listed,
  numbers,
  stepper,
  toggle,
  unrolled,
  type Step,
} from '../../../core/widgets/index.ts';
import { dieSides, MOST_RATING } from '../inputs.ts';
import { totalOf } from '../rules.ts';
import { ENEMIES, supportBoard, type Support } from '../support-board.ts';

const RULING = 'campaign-draft/artillery-support';

function answerFor({ shares, target, attackType, spent }: Support, friend: number): string {
  const share = shares[target] ?? 0;
  const enemy = ENEMIES[target];
  if (attackType === 'none')
    return totalOf(shares)
      ? 'The draft does not say what becomes of support dice that no friendly unit uses.'
      : 'No dice are placed and nobody attacks, so nothing is rolled.';
  if (attackType === 'melee')
    return `The draft adds support only to ranged attacks, so we infer that the melee with ${enemy} rolls just the unit’s own ${diceCount(friend)}.`;
  if (!share) return `No support lies beside ${enemy}, so the unit rolls just its own ${diceCount(friend)}.`;
  if (spent)
    return `The unit rolled ${friend + share} dice at ${enemy}, and the artillery’s ${diceCount(share)} came off the table.`;
  return `The unit rolls ${friend + share} dice at ${enemy}: ${friend} of its own and ${share} from the artillery.`;
}

function placingStep({ rating, shares }: Support): Step {
  const places = shares.flatMap((share, index) => (share ? `${share} beside ${ENEMIES[index]}` : []));
  return {
    text: `The artillery has ${diceCount(rating)} to share among legal targets, and puts ${listed(places) || 'none down yet'}.`,
    ruling: RULING,
    dice: [
      ...shares.flatMap((share, index) => unrolled(share, { note: `on ${ENEMIES[index]}`, tone: 'accent' })),
      ...unrolled(Math.max(0, rating - totalOf(shares)), { note: 'in hand', tone: 'muted' }),
    ],
  };
}

export default defineWidget({
  id: 'artillery-support',
  title: 'Share out the support dice',
  inputs: {
    rating: stepper({ label: 'Artillery dice at this range', min: 1, max: MOST_RATING }),
    shares: numbers({
      label: 'Dice placed',
      item: 'Enemy',
      min: 0,
      max: MOST_RATING,
      minItems: 3,
      maxItems: 3,
      hidden: true,
    }),
    attackType: choice({
      label: 'A friendly unit’s attack',
      options: [
        { value: 'ranged', label: 'Ranged' },
        { value: 'melee', label: 'Melee' },
        { value: 'none', label: 'None' },
      ],
    }),
    target: choice({ label: 'Its target', options: ENEMIES.map((label) => ({ value: label, label })) }),
    friend: stepper({ label: 'Its own attack dice', min: 1, max: MOST_RATING }),
    rolled: toggle({ label: 'The attack has been rolled' }),
    sides: dieSides,
  },
  adjust: ({ attackType }) => ({
    target: { hidden: attackType === 'none' },
    friend: { hidden: attackType === 'none' },
    rolled: { hidden: attackType !== 'ranged' },
  }),
  examples: [
    {
      label: 'Two targets',
      values: {
        rating: 4,
        shares: [3, 1, 0],
        attackType: 'ranged',
        target: 'A',
        friend: 5,
        rolled: false,
        sides: 6,
      },
      expect: { attack: 8, support: 3, left: 1 },
    },
    { label: 'All on one', values: { shares: [4, 0, 0] }, expect: { attack: 9, left: 0 } },
    { label: 'In melee', values: { attackType: 'melee' }, expect: { attack: 5, support: 0, left: 4 } },
  ],
  solve({ rating, shares, attackType, target: enemy, friend, rolled, sides }) {
    const target = ENEMIES.indexOf(enemy);
    const placed = totalOf(shares);
    const support = attackType === 'ranged' ? (shares[target] ?? 0) : 0;
    const situation = {
      rating,
      shares,
      attackType,
      target,
      spent: rolled && support > 0 && placed <= rating,
    };
    const board = [supportBoard(situation)];
    const steps = [placingStep(situation)];
    if (placed > rating) {
      const answer = `The artillery has only ${diceCount(rating)}, so take back ${placed - rating} of the ${placed} placed.`;
      return {
        answer,
        tone: 'bad',
        figures: [{ name: 'excess', label: 'Dice too many', value: placed - rating }],
        steps,
        board,
      };
    }

    const own = attackType === 'none' ? 0 : friend;
    if (support) {
      const dice = [
        ...unrolled(own, { note: 'unit' }),
        ...unrolled(support, { note: 'gun', tone: 'accent' }),
      ];
      steps.push(
        {
          text: `Support beside ${enemy} is rolled with the friendly ranged attack: ${own} + ${support} = ${own + support}.`,
          ruling: RULING,
          dice,
        },
        {
          text: 'Once rolled, support dice come off the table, free for a later activation.',
          ruling: RULING,
        },
      );
    }
    if (attackType === 'melee')
      steps.push({ text: 'Support dice do not join a melee.', basis: 'inferred', ruling: RULING });
    if (placed > support) {
      const text = `That leaves ${diceCount(placed - support)} waiting for a friendly ranged attack this turn. No rule says what happens if none comes.`;
      steps.push({ text, basis: 'open', ruling: RULING });
    }
    if (own)
      steps.push({ text: 'The odds add the attack dice into one total.', basis: 'assumed', ruling: RULING });

    const series = [
      ...(support ? [{ label: 'With support', distribution: sumOf(own + support, die(sides)) }] : []),
      { label: 'Alone', distribution: sumOf(own, die(sides)) },
    ];
    return {
      answer: answerFor(situation, friend),
      tone: support ? 'good' : attackType === 'none' && placed ? 'warn' : 'neutral',
      figures: [
        { name: 'attack', label: 'Attack dice', value: own + support },
        { name: 'support', label: 'From the artillery', value: support },
        { name: 'left', label: 'Left for other attacks', value: placed - support },
      ],
      steps,
      board,
      odds: own ? [{ title: `The total rolled at ${enemy}`, unit: 'Total', view: 'atLeast', series }] : [],
    };
  },
});
