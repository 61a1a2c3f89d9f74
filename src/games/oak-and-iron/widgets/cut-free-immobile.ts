import { cellsOf, defineWidget, listed, toggle, type Piece, type Step } from '../../../core/widgets/index.ts';
import { cutFreeBars } from '../movement.ts';

const RULING = 'oak-and-iron/cut-free-immobile';

const REASONS = {
  anchored: 'An anchored ship carries no sail and cannot move.',
  aground: 'A ship cannot move while it has an Aground token.',
  blocked: 'With the way blocked, the ship cannot go the full distance directly away.',
};

const [ENEMY, SHIP, AWAY] = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 3, y: 0 },
] as const;

export default defineWidget({
  id: 'cut-free-immobile',
  title: 'Can this ship Cut Free?',
  inputs: {
    anchored: toggle({ label: 'Anchored' }),
    aground: toggle({ label: 'Aground' }),
    blocked: toggle({ label: 'The way directly away is blocked' }),
  },
  examples: [
    {
      label: 'Anchored',
      fromSource: true,
      values: { anchored: true, aground: false, blocked: false },
      expect: { allowed: 'No' },
    },
    {
      label: 'Aground',
      fromSource: true,
      values: { anchored: false, aground: true },
      expect: { allowed: 'No' },
    },
    { label: 'Able to move', values: { anchored: false }, expect: { allowed: 'Yes' } },
  ],
  solve(ship) {
    const bars = cutFreeBars(ship);
    const isFree = bars.length === 0;
    const isHeld = ship.anchored || ship.aground;
    const steps: Step[] = [
      { text: 'To Cut Free, the ship has to move yard arm distance directly away.' },
      ...bars.map((bar) => ({ text: REASONS[bar] })),
      { text: isFree ? 'Nothing stops that move, so a success frees it.' : 'No move means no Cut Free.' },
    ];
    if (isHeld) {
      steps.push({
        text: 'The other ship, if it can move, should still be able to cut free.',
        basis: 'inferred',
      });
    }
    const ahead: Piece[] = [];
    if (ship.blocked) ahead.push({ ...AWAY, label: 'Obstacle', text: '×', side: 'neutral' });
    if (isFree) ahead.push({ ...AWAY, label: 'Your ship, cut free', text: 'S', side: 'own', ghost: true });

    return {
      answer: isFree
        ? 'Yes: the ship may try to Cut Free, and moves yard arm distance directly away if it succeeds.'
        : `No: the ship is ${listed(bars)}, so it cannot move away and stays entangled.`,
      tone: isFree ? 'good' : 'bad',
      figures: [{ name: 'allowed', label: 'May Cut Free', value: isFree ? 'Yes' : 'No' }],
      steps: steps.map((step) => ({ ...step, ruling: RULING })),
      board: [
        {
          kind: 'grid',
          title: 'The move directly away',
          caption: 'The arrow is yard arm distance, not to scale. Tap its end to block or clear the way.',
          cells: cellsOf(4, 1, ({ x }) => {
            if (x === SHIP.x && isHeld) return { text: 'Stuck', tone: 'bad' };
            if (x !== AWAY.x) return {};
            return {
              label: ship.blocked ? 'Clear the way' : 'Block the way',
              text: ship.blocked ? 'Blocked' : 'Clear',
              tone: ship.blocked ? 'bad' : 'good',
              set: { blocked: !ship.blocked },
            };
          }),
          pieces: [
            { ...ENEMY, label: 'Entangled enemy', text: 'E', side: 'enemy' },
            { ...SHIP, label: 'Your ship', text: 'S', side: 'own' },
            ...ahead,
          ],
          arrows: [{ from: SHIP, to: AWAY, tone: isFree ? 'good' : 'bad' }],
        },
      ],
    };
  },
});
