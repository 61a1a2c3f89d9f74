import {
  cellsOf,
  choice,
  defineWidget,
  toggle,
  type Grid,
  type Point,
  type Step,
} from '../../../core/widgets/index.ts';
import { degrees, DIRECTIONS, neighbour, turned, type Direction } from '../compass.ts';

const RULING = 'campaign-draft/retire-and-retreat';
const START: Point = { x: 1, y: 1 };
const SIDES = ['north', 'east', 'south', 'west'] as const;

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const options = <T extends string>(values: readonly T[]): { value: T; label: string }[] =>
  values.map((value) => ({ value, label: capital(value) }));

interface Situation {
  readonly attacker: Direction;
  readonly facing: Direction;
  readonly blocked: boolean;
}

function moveGrid(
  title: string,
  { attacker, facing, blocked }: Situation,
  ends: Direction,
): Grid<{ attacker: Direction }> {
  const away = turned(attacker, 4);
  const end = neighbour(START, away);
  return {
    kind: 'grid',
    title,
    cells: cellsOf(3, 3, ({ x, y }) => {
      const side = DIRECTIONS.find(
        (each) => neighbour(START, each).x === x && neighbour(START, each).y === y,
      );
      if (!side) return {};
      const marks =
        side === away && (blocked ? { tone: 'warn' as const, text: 'Blocked' } : { tone: 'accent' as const });
      return { label: `Attack from the ${side}`, set: { attacker: side }, ...marks };
    }),
    pieces: [
      { ...neighbour(START, attacker), label: 'Attacker', text: 'A', side: 'enemy', facing: degrees(away) },
      { ...START, label: 'Unit, before', text: 'U', side: 'own', facing: degrees(facing), ghost: !blocked },
      ...(blocked
        ? []
        : [{ ...end, label: 'Unit, after', text: 'U', side: 'own' as const, facing: degrees(ends) }]),
    ],
    arrows: blocked ? [] : [{ from: START, to: end }],
  };
}

export default defineWidget({
  id: 'retire-and-retreat',
  title: 'Where does the unit end up?',
  inputs: {
    attacker: choice({ label: 'Attacked from', options: options(DIRECTIONS), hidden: true }),
    facing: choice({ label: 'The unit faces', options: options(SIDES) }),
    blocked: toggle({ label: 'The square away is blocked', hint: 'Occupied, impassable or off the table.' }),
  },
  examples: [
    {
      label: 'Front',
      values: { attacker: 'north', facing: 'north', blocked: false },
      expect: { moves: 'South', faces: 'North', 'rival-faces': 'South' },
    },
    {
      label: 'Flank',
      values: { attacker: 'west' },
      expect: { moves: 'East', faces: 'North', 'rival-faces': 'East' },
    },
    { label: 'Rear', values: { attacker: 'south' }, expect: { faces: 'North', 'rival-faces': 'North' } },
  ],
  solve(situation) {
    const { attacker, facing, blocked } = situation;
    const away = turned(attacker, 4);
    const diagonal = degrees(attacker) % 90 !== 0;
    const shown = (direction: Direction): string => (blocked ? 'Unsettled' : capital(direction));
    const facings =
      facing === away
        ? `it ends facing ${away} either way`
        : `it still faces ${facing} if it retires, but turns ${away} if it retreats`;

    const steps: Step[] = [
      {
        text: `The attacker is to the ${attacker}, and both results move the unit one square away from it.`,
        ruling: RULING,
      },
      {
        text: 'A retiring unit keeps its facing. A retreating unit faces away from the attacker.',
        ruling: RULING,
      },
    ];
    if (diagonal) {
      const text =
        'More than one square leads away from a diagonal attack. The one directly opposite is shown.';
      steps.push({ text, basis: 'open', ruling: RULING });
    }
    if (blocked)
      steps.push({
        text: 'No rule covers a unit that cannot enter the square.',
        basis: 'open',
        ruling: RULING,
      });

    return {
      answer: blocked
        ? `The draft does not say what happens when the square to the ${away} is blocked.`
        : `${diagonal ? 'If diagonals are allowed, the' : 'The'} unit moves one square ${away}; ${facings}.`,
      tone: blocked || diagonal ? 'warn' : 'neutral',
      figures: [
        { name: 'moves', label: 'Moves one square', value: shown(away), rival: shown(away) },
        { name: 'faces', label: 'Ends facing', value: shown(facing), rival: shown(away) },
      ],
      steps,
      rival: {
        headings: ['Retire', 'Retreat'],
        ruling: 'Keeps its facing',
        reading: 'Faces away',
        worth:
          facing === away
            ? 'The unit already has its back to the attacker, so the two are alike.'
            : 'Only the facing differs.',
      },
      board: [
        {
          ...moveGrid('Retire', situation, facing),
          caption: 'North is up. Tap an outer square to move the attacker (A) round the unit (U).',
        },
        moveGrid('Retreat', situation, away),
      ],
    };
  },
});
