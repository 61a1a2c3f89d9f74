import { defineWidget, type Step } from '../../../core/widgets/index.ts';
import { boardInputs, nameOf, OBJECTIVE, objectiveBoard, type Placed } from '../objective-board.ts';
import { captor, claims, denies, DENYING, nearness, type Side, type Unit } from '../objectives.ts';

const ruling = 'war-at-sea/capturing-objectives';
const YOUR_SHIP: Placed = { side: 'own', kind: 'ship', ...OBJECTIVE };

/** The two readings that the FAQ rejects. */
const SUBMARINES_DENY = {
  denying: [...DENYING, 'submarine'],
  ruling: 'Submarines never deny',
  reading: 'Submarines deny too',
} as const;
const NO_CONTROL_IGNORED = {
  denying: ['ship'],
  ruling: 'No Sea Control ships deny',
  reading: 'They neither capture nor deny',
} as const;

function who(side: Side | undefined): string {
  return side ? { own: 'You', enemy: 'The enemy' }[side] : 'Nobody';
}

function stepsFor(unit: Unit): Step[] {
  const name = nameOf(unit);
  const other = unit.side === 'own' ? 'the enemy' : 'you';
  if (unit.nearness === 'far')
    return [{ text: `${name} is neither local nor adjacent, and plays no part.`, ruling }];
  const is = `${name} is ${unit.nearness}`;
  if (claims(unit)) return [{ text: `${is}: she captures unless denied, and denies ${other}.`, ruling }];
  if (denies(unit)) {
    const text = `${is}: she cannot capture${unit.kind === 'ship' ? ' from there' : ''}, but denies ${other}.`;
    return [{ text, ruling }];
  }
  if (unit.kind === 'aircraft')
    return [
      { text: `${is}, but is not a ship, so it neither captures nor denies.`, basis: 'inferred', ruling },
    ];
  // The FAQ says that a submarine cannot deny, but not that it cannot capture.
  const stated = { text: `${is}, but is not a ship, so it denies nothing.`, ruling };
  const inferred: Step = { text: `${name} cannot capture either.`, basis: 'inferred', ruling };
  return unit.nearness === 'local' ? [stated, inferred] : [stated];
}

function answerFor(units: readonly Unit[], side: Side | undefined): string {
  if (side === 'own')
    return 'You capture the objective: your ship is there, and no enemy ship is local or adjacent.';
  if (side)
    return 'The enemy captures the objective: their ship is there, and none of yours is local or adjacent.';
  const claimants = new Set(units.filter(claims).map((unit) => unit.side));
  if (!claimants.size) return 'Nobody captures the objective: no ship that can capture is in its sector.';
  if (claimants.size > 1) return 'Nobody captures the objective: both sides have a ship in its sector.';
  return `Nobody captures the objective: ${claimants.has('own') ? 'an enemy ship denies you' : 'a ship of yours denies the enemy'}.`;
}

export default defineWidget({
  id: 'capturing-objectives',
  title: 'Who takes the objective?',
  inputs: boardInputs,
  examples: [
    {
      label: 'Enemy sub',
      values: {
        nextSide: 'enemy',
        nextKind: 'ship',
        corners: true,
        units: [YOUR_SHIP, { side: 'enemy', kind: 'submarine', x: 3, y: 2 }],
      },
      expect: { captor: 'You', 'rival-captor': 'Nobody' },
    },
    {
      label: 'Enemy No Sea Control',
      values: { units: [YOUR_SHIP, { side: 'enemy', kind: 'no-control', x: 2, y: 1 }] },
      expect: { captor: 'Nobody', 'rival-captor': 'You' },
    },
    {
      label: 'Your No Sea Control',
      values: { units: [{ ...YOUR_SHIP, kind: 'no-control' }] },
      expect: { captor: 'Nobody' },
    },
  ],
  solve(board) {
    const placed = (corners: boolean): Unit[] =>
      board.units.map((unit) => ({ ...unit, nearness: nearness(unit, OBJECTIVE, corners) }));
    const units = placed(board.corners);
    const side = captor(units);
    const rival = captor(units, NO_CONTROL_IGNORED.denying) === side ? SUBMARINES_DENY : NO_CONTROL_IGNORED;
    const rivalSide = captor(units, rival.denying);

    const steps: Step[] = [
      {
        text: 'As the turn ends, you need a ship in the objective’s sector, and no enemy ship there or adjacent. So does the enemy.',
        ruling,
      },
      ...new Map(units.flatMap(stepsFor).map((step) => [step.text, step])).values(),
    ];
    if (captor(placed(!board.corners)) !== side) {
      const text = `This turns on whether sectors that touch at a corner are adjacent. Here they are${board.corners ? '' : ' not'}.`;
      steps.push({ text, basis: 'assumed', ruling });
    }
    return {
      answer: answerFor(units, side),
      tone: side ? (side === 'own' ? 'good' : 'bad') : 'neutral',
      figures: [{ name: 'captor', label: 'Who captures', value: who(side), rival: who(rivalSide) }],
      steps,
      rival: {
        ruling: rival.ruling,
        reading: rival.reading,
        worth:
          side === rivalSide
            ? 'The readings agree on this position.'
            : `On that reading, ${who(rivalSide).toLowerCase()} would capture the objective.`,
      },
      board: [objectiveBoard(board)],
    };
  },
});
