import { die, sumOf } from '../../../core/dice/index.ts';
import {
  defineWidget,
  listed,
  plural,
  stepper,
  toggle,
  unrolled,
  type MarkedDie,
  type Step,
} from '../../../core/widgets/index.ts';
import { dieSides, MOST_RATING } from '../inputs.ts';
import { attackDice, BOMBARDMENT_PENALTY, defenseDice } from '../units.ts';

const RULING = 'campaign-draft/disordered-and-shaken';

const named = (count: number, kind: string): string =>
  count ? plural(count, `${kind} die`, `${kind} dice`) : `no ${kind} dice`;

function poolStep(opening: string, start: number, left: number, penalties: readonly string[]): Step {
  const dice: MarkedDie[] = [
    ...unrolled(left, { note: 'rolls' }),
    ...unrolled(start - left, { note: 'lost', tone: 'bad' }),
  ];
  const text = penalties.length
    ? `${opening} ${start}, less ${listed(penalties)}, leaves ${left}.`
    : `${opening} ${start} takes no penalty.`;
  return { text, ruling: RULING, dice };
}

export default defineWidget({
  id: 'disordered-and-shaken',
  title: 'How many dice are left?',
  inputs: {
    attack: stepper({ label: 'Ranged or melee value', min: 1, max: MOST_RATING }),
    morale: stepper({ label: 'Morale', min: 1, max: MOST_RATING }),
    disordered: toggle({ label: 'Disordered' }),
    shaken: toggle({ label: 'Shaken (1 SP left)' }),
    bombarded: toggle({ label: 'Under bombardment' }),
    sides: dieSides,
  },
  examples: [
    {
      label: 'Bombarded',
      values: { attack: 4, morale: 5, disordered: true, shaken: true, bombarded: true, sides: 6 },
      expect: { attack: 2, defense: 1, 'rival-defense': 2 },
    },
    { label: 'Both states', values: { bombarded: false }, expect: { attack: 2, defense: 3 } },
    { label: 'Disordered', values: { shaken: false, bombarded: false }, expect: { attack: 3, defense: 4 } },
  ],
  solve({ attack, morale, sides, ...conditions }) {
    const { disordered, shaken, bombarded } = conditions;
    const unstacked = { ...conditions, shaken: shaken && !disordered };
    const attacks = attackDice(attack, conditions);
    const saves = defenseDice(morale, conditions);
    const rivalAttacks = attackDice(attack, unstacked);
    const rivalSaves = defenseDice(morale, unstacked);
    const penalties = [...(disordered ? ['1 for disorder'] : []), ...(shaken ? ['1 for being shaken'] : [])];
    const shelling = bombarded ? [`${BOMBARDMENT_PENALTY} for the bombardment`] : [];
    const extra = [
      ...(rivalAttacks > attacks ? ['1 more attack die'] : []),
      ...(rivalSaves > saves ? ['1 more defense die'] : []),
    ];

    const steps = [
      poolStep('Attack value', attack, attacks, penalties),
      poolStep('Morale', morale, saves, [...penalties, ...shelling]),
    ];
    if (attack < penalties.length || morale < penalties.length + (bombarded ? BOMBARDMENT_PENALTY : 0)) {
      steps.push({ text: 'Penalties stop at 0 dice.', basis: 'inferred', ruling: RULING });
    }
    if (shaken) {
      const text =
        'While shaken it may fire and try to rally. It may not start a melee, or advance towards the enemy baseline.';
      steps.push({ text, ruling: RULING });
    }
    if (rivalAttacks)
      steps.push({ text: 'The odds add the attack dice into one total.', basis: 'assumed', ruling: RULING });

    const series = [
      { label: 'Ruling', distribution: sumOf(attacks, die(sides)) },
      ...(rivalAttacks > attacks
        ? [{ label: 'One penalty only', distribution: sumOf(rivalAttacks, die(sides)) }]
        : []),
    ];
    return {
      answer: `${disordered && shaken ? 'The penalties stack: the' : 'The'} unit rolls ${named(attacks, 'attack')} and ${named(saves, 'defense')}.`,
      tone: 'neutral',
      figures: [
        { name: 'attack', label: 'Attack dice', value: attacks, rival: rivalAttacks },
        { name: 'defense', label: 'Defense dice', value: saves, rival: rivalSaves },
      ],
      steps,
      rival: {
        ruling: 'Each state takes a die',
        reading: 'The two take one die between them',
        worth: extra.length
          ? `The rival reading would leave the unit ${listed(extra)}.`
          : 'The readings agree here.',
      },
      odds: rivalAttacks
        ? [{ title: 'The total of its attack dice', unit: 'Total', view: 'atLeast', series }]
        : [],
    };
  },
});
