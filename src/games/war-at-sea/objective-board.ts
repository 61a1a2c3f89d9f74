/** The sectors around one objective, and the inputs that put units on them. */
import { cellsOf, choice, rows, stepper, toggle, type Grid, type Point } from '../../core/widgets/index.ts';
import { nearness, type Side, type UnitKind } from './objectives.ts';

const SIZE = 5;
const MOST_UNITS = 12;
export const OBJECTIVE = { x: 2, y: 2 };

export interface Placed extends Point {
  readonly side: Side;
  readonly kind: UnitKind;
}

interface Board {
  /** The unit that the next tap places. */
  readonly nextSide: Side;
  readonly nextKind: UnitKind;
  readonly units: readonly Placed[];
  readonly corners: boolean;
}

const NAMES = {
  ship: 'ship',
  'no-control': 'No Sea Control ship',
  submarine: 'submarine',
  aircraft: 'aircraft',
};
const LETTERS = { ship: 'S', 'no-control': 'N', submarine: 'U', aircraft: 'A' };

export function nameOf({ side, kind }: Pick<Placed, 'side' | 'kind'>): string {
  return `${side === 'own' ? 'Your' : 'The enemy'} ${NAMES[kind]}`;
}

const side = choice({
  label: 'Side to place',
  options: [
    { value: 'own', label: 'Yours' },
    { value: 'enemy', label: 'Enemy' },
  ],
});
const kind = choice({
  label: 'Unit to place',
  options: [
    { value: 'ship', label: 'Ship' },
    { value: 'no-control', label: 'No Sea Control' },
    { value: 'submarine', label: 'Sub' },
    { value: 'aircraft', label: 'Aircraft' },
  ],
});
const x = stepper({ label: 'Across', min: 0, max: SIZE - 1 });
const y = stepper({ label: 'Down', min: 0, max: SIZE - 1 });

export const boardInputs = {
  nextSide: side,
  nextKind: kind,
  units: rows({
    label: 'Units',
    item: 'Unit',
    minItems: 0,
    maxItems: MOST_UNITS,
    hidden: true,
    fields: { side: { ...side, label: 'Side' }, kind: { ...kind, label: 'Kind' }, x, y },
  }),
  corners: toggle({ label: 'Sectors that touch at a corner are adjacent', assumed: true }),
};

export function objectiveBoard({ nextSide, nextKind, units, corners }: Board): Grid<Board> {
  const full = units.length >= MOST_UNITS;
  const tapped = (at: Point): readonly Placed[] => {
    const isHere = ({ x, y }: Point): boolean => x === at.x && y === at.y;
    if (full) return units.filter((unit) => !isHere(unit));
    const same = units.findIndex((unit) => isHere(unit) && unit.side === nextSide && unit.kind === nextKind);
    return same < 0 ? [...units, { side: nextSide, kind: nextKind, ...at }] : units.toSpliced(same, 1);
  };
  const looks = {
    local: { label: 'Objective sector', text: 'Objective', tone: 'warn' },
    adjacent: { label: 'Adjacent sector', tone: 'accent' },
    far: { label: 'Distant sector' },
  } as const;
  return {
    kind: 'grid',
    title: 'The sectors as the turn ends',
    caption: full
      ? 'The board is full. Tap a sector to empty it.'
      : 'Tap a sector to place the chosen unit, and again to lift it. Yours are round. S: ship. N: No Sea Control. U: submarine. A: aircraft.',
    legend: [
      { text: 'Objective (local)', tone: 'warn' },
      { text: 'Adjacent', tone: 'accent' },
    ],
    cells: cellsOf<Board>(SIZE, SIZE, (at) => ({
      ...looks[nearness(at, OBJECTIVE, corners)],
      set: { units: tapped(at) },
    })),
    pieces: units.map((unit) => ({
      x: unit.x,
      y: unit.y,
      side: unit.side,
      label: nameOf(unit),
      text: LETTERS[unit.kind],
    })),
    actions: [{ label: 'Clear the board', set: units.length ? { units: [] } : undefined }],
  };
}
