import { defineWidget, plural, point, stepper, toggle } from '../../../core/widgets/index.ts';

const RULING = 'oak-and-iron/moving-off-table';

// A sketch with no scale: only which side of the edge the base lies on matters.
const [WIDTH, HEIGHT, EDGE] = [24, 10, 16];
const BASE = { width: 5, height: 3 };

export default defineWidget({
  id: 'moving-off-table',
  title: 'Sail a ship over the edge',
  inputs: {
    ship: point({ label: 'Where the move ends', maxX: WIDTH, maxY: HEIGHT }),
    ships: stepper({ label: 'Ships before the move', min: 1, max: 12 }),
    crippled: toggle({ label: 'This ship is crippled' }),
    otherPoints: stepper({ label: 'Strike points from other causes', min: 0, max: 12 }),
  },
  examples: [
    {
      label: 'Crippled',
      values: { ship: { x: 15, y: 5 }, ships: 4, crippled: true, otherPoints: 0 },
      expect: { ships: 3, points: 1, outOfAction: 'No', 'rival-outOfAction': 'Yes' },
    },
    { label: 'Not crippled', values: { crippled: false }, expect: { ships: 3, points: 0 } },
    { label: 'Still on the table', values: { ship: { x: 12, y: 5 } }, expect: { ships: 4, points: 1 } },
  ],
  solve({ ship, ships, crippled, otherPoints }) {
    const isOff = ship.x + BASE.width / 2 > EDGE;
    const left = ships - Number(isOff);
    const points = otherPoints + Number(crippled);
    const tally = `${plural(left, 'ship')} and ${plural(points, 'strike point')}`;
    const leaving = [
      'At least part of the base ends the move off the table, so the ship leaves the game.',
      `The squadron shrinks from ${plural(ships, 'ship')} to ${left}.`,
      'The ship is not Out of Action, and leaving adds no strike point.',
      ...(crippled ? ['The strike point for its being crippled stays.'] : []),
    ];
    const steps = isOff ? leaving : ['The whole base ends the move on the table, so nothing changes.'];

    return {
      answer: isOff
        ? `The ship is removed but is not Out of Action: the squadron has ${tally}.`
        : `The ship stays in play, and the squadron still has ${tally}.`,
      tone: isOff ? 'neutral' : 'good',
      figures: [
        { name: 'ships', label: `Ships (was ${ships})`, value: left },
        { name: 'points', label: `Strike points (was ${points})`, value: points },
        { name: 'outOfAction', label: 'Out of Action', value: 'No', rival: isOff ? 'Yes' : 'No' },
      ],
      steps: steps.map((text) => ({ text, ruling: RULING })),
      rival: {
        ruling: 'The ship is only removed',
        reading: 'It counts as Out of Action',
        worth: isOff
          ? 'The rival reading would score the ship as Out of Action when strike points are tallied.'
          : 'The readings agree while the ship is on the table.',
      },
      board: [
        {
          kind: 'scene',
          title: 'Where the move ends',
          caption: 'Drag the ship, tap the table or use the arrow keys. The box is its base; not to scale.',
          width: WIDTH,
          height: HEIGHT,
          shapes: [
            { kind: 'rect', x: EDGE, y: 0, width: WIDTH - EDGE, height: HEIGHT, tone: 'bad' },
            { kind: 'text', x: EDGE / 2, y: 1, text: 'Table' },
            { kind: 'text', x: (EDGE + WIDTH) / 2, y: 1, text: 'Off the table', tone: 'bad' },
            {
              kind: 'rect',
              x: ship.x - BASE.width / 2,
              y: ship.y - BASE.height / 2,
              ...BASE,
              tone: isOff ? 'warn' : 'good',
            },
          ],
          pieces: [{ ...ship, label: 'Your ship', text: 'S', side: 'own', facing: 90, moves: 'ship' }],
        },
      ],
    };
  },
});
