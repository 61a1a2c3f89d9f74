import { formatGap, type Fraction } from '../../../core/dice/index.ts';
import {
  chance,
  defineWidget,
  diceCount,
  flags,
  plural,
  stepper,
  unrolled,
  type Step,
  type TableCell,
} from '../../../core/widgets/index.ts';
import { symbolFacesInput } from '../inputs.ts';
import { failedShoalChecks, shoalChecks } from '../movement.ts';
import { symbolAssumption } from '../report.ts';

const RULING = 'oak-and-iron/shoals';
const SHOALS = ['a', 'b', 'c', 'd'].map((value) => ({ value, label: `Shoal ${value.toUpperCase()}` }));

type Moves = Readonly<Record<'initiative' | 'movement', readonly string[]>>;

function crossing(moves: Moves, phase: keyof Moves, shoal: string): TableCell<Moves> {
  const crossed = SHOALS.map(({ value }) => value).filter(
    (each) => moves[phase].includes(each) !== (each === shoal),
  );
  const set = { [phase]: crossed };
  if (!moves[phase].includes(shoal)) return { text: 'Untouched', set };
  const isRepeat = phase === 'movement' && moves.initiative.includes(shoal);
  return {
    text: isRepeat ? 'Checked' : 'Roll',
    tone: isRepeat ? 'muted' : 'accent',
    current: true,
    set,
  };
}

function working({ initiative, movement }: Moves, fortitude: number): Step[] {
  return SHOALS.flatMap(({ value, label }) => {
    const [isEarly, isLate] = [initiative.includes(value), movement.includes(value)];
    if (!isEarly && !isLate) return [];
    const repeat = isEarly && isLate ? ' Touching it again this turn needs no second roll.' : '';
    return {
      text: `${label}: finish the move in the ${isEarly ? 'Initiative' : 'Movement'} phase, then roll ${diceCount(fortitude)}.${repeat}`,
      ruling: RULING,
      dice: unrolled(fortitude, { tone: 'accent' }),
    };
  });
}

export default defineWidget({
  id: 'shoals',
  title: 'Will she run aground?',
  inputs: {
    fortitude: stepper({ label: 'Printed Fortitude', min: 1, max: 12 }),
    initiative: flags({ label: 'Shoals touched in the Initiative phase', options: SHOALS, hidden: true }),
    movement: flags({ label: 'Shoals touched in the Movement phase', options: SHOALS, hidden: true }),
    symbolFaces: symbolFacesInput('Faces with a skull'),
  },
  examples: [
    {
      label: 'Swift Vessels',
      fromSource: true,
      values: { fortitude: 3, initiative: ['a'], movement: [], symbolFaces: 1 },
      expect: { rolls: 1, 'rival-rolls': 0, chance: '169/512' },
    },
    {
      label: 'Three shoals',
      fromSource: true,
      values: { initiative: [], movement: ['a', 'b', 'c'] },
      expect: { rolls: 3, chance: '93864121/134217728' },
    },
    { label: 'One shoal twice', values: { movement: ['a'] }, expect: { rolls: 1 } },
  ],
  solve({ fortitude, symbolFaces, ...moves }) {
    const [rolls, rivalRolls] = [shoalChecks(moves.initiative, moves.movement), shoalChecks(moves.movement)];
    const riskOf = (checks: number): Fraction => failedShoalChecks(checks, fortitude, symbolFaces).atLeast(1);
    const [risk, rivalRisk] = [riskOf(rolls), riskOf(rivalRolls)];

    return {
      answer: rolls
        ? `Roll ${diceCount(fortitude)} ${rolls === 1 ? 'once' : `for each of the ${rolls} shoals`}: any skull grounds the ship.`
        : 'The ship touches no shoal this turn, so there is nothing to roll.',
      tone: rolls ? 'neutral' : 'good',
      figures: [
        { name: 'rolls', label: 'Shoal checks', value: rolls, rival: rivalRolls },
        { name: 'chance', label: 'Chance of grounding', value: chance(risk), rival: chance(rivalRisk) },
      ],
      steps: [
        {
          text: 'Every move in the turn counts, even one that only takes the ship off a shoal.',
          ruling: RULING,
        },
        ...working(moves, fortitude),
        { ...symbolAssumption(symbolFaces, 'a skull'), ruling: RULING },
      ],
      rival: {
        ruling: 'All movement in the turn counts',
        reading: 'Only the Movement phase counts',
        worth:
          rolls === rivalRolls
            ? 'The readings agree unless a shoal is touched only outside the Movement phase.'
            : `The rival reading skips ${plural(rolls - rivalRolls, 'check')}, a difference of ${formatGap(risk, rivalRisk)} in the chance of grounding.`,
      },
      odds: [
        {
          title: 'Chance of grounding, by shoals touched',
          chances: SHOALS.map((_, index) => ({
            label: `${plural(index + 1, 'shoal')}${index + 1 === rolls ? ' (this turn)' : ''}`,
            chance: riskOf(index + 1),
          })),
        },
      ],
      board: [
        {
          kind: 'table',
          title: 'The turn’s moves, phase by phase',
          caption: 'Tap wherever the ship’s base touches a shoal.',
          head: ['Terrain', 'Initiative', 'Movement'],
          rows: SHOALS.map(({ value, label }) => [
            label,
            crossing(moves, 'initiative', value),
            crossing(moves, 'movement', value),
          ]),
        },
      ],
    };
  },
});
