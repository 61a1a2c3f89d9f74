/** A widget of no game, which uses every kind of input and diagram. */
import { countOf, die } from '../../src/core/dice/index.ts';
import { OTHER, SYMBOLS } from '../../src/games/oak-and-iron/symbols.ts';
import {
  cellsOf,
  choice,
  choices,
  defineWidget,
  dice,
  distance,
  flags,
  numbers,
  point,
  rows,
  stepper,
  symbolDice,
  toggle,
} from '../../src/core/widgets/index.ts';

const named = (...labels: string[]) => labels.map((label) => ({ value: label.toLowerCase(), label }));

export default defineWidget({
  id: 'sampler',
  title: 'Sampler',
  inputs: {
    size: stepper({ label: 'Size', min: 1, max: 6 }),
    boosted: toggle({ label: 'Boosted' }),
    boost: stepper({ label: 'Boost', min: 0, max: 6, suffix: 'SP' }),
    stage: choice({ label: 'Stage', options: named('Before', 'During', 'After') }),
    card: choice({
      label: 'Card',
      options: named('Ace', 'King', 'Queen', 'Two', 'Three').map((option, index) => ({
        ...option,
        group: index < 3 ? 'High' : 'Low',
      })),
    }),
    states: flags({ label: 'States', options: named('Wet', 'Cold', 'Lost') }),
    scores: numbers({
      label: 'Scores',
      item: 'Turn',
      min: 0,
      max: 4,
      minItems: 1,
      maxItems: 4,
      hidden: true,
    }),
    masts: choices({ label: 'Masts', item: 'Mast', options: named('Up', 'Down'), minItems: 0, maxItems: 3 }),
    guns: rows({
      label: 'Guns',
      item: 'Gun',
      minItems: 1,
      maxItems: 3,
      fields: { near: toggle({ label: 'In range' }), clear: toggle({ label: 'Clear line' }) },
    }),
    roll: dice({ label: 'Dice', sides: 6, minItems: 1, maxItems: 8 }),
    symbols: symbolDice({
      label: 'Symbols',
      faces: [...SYMBOLS, { ...OTHER, weight: 2 }],
      minItems: 1,
      maxItems: 8,
    }),
    unit: point({ label: 'Unit', maxX: 4, maxY: 2 }),
    ship: point({ label: 'Ship', maxX: 48, maxY: 36 }),
    reach: stepper({ label: 'Reach', min: 1, max: 12, assumed: true }),
  },
  adjust: ({ boosted, size }) => ({ boost: { hidden: !boosted, max: size } }),
  examples: [
    {
      label: 'Plain',
      values: {
        size: 3,
        boosted: false,
        boost: 2,
        stage: 'during',
        card: 'ace',
        states: ['wet'],
        scores: [0, 1, 3],
        masts: ['up', 'down'],
        guns: [{ near: true, clear: false }],
        roll: [1, 6],
        symbols: ['skull', 'sword', 'sail', 'cannon', 'musket', 'pistol', 'other'],
        unit: { x: 1, y: 1 },
        ship: { x: 6, y: 30 },
        reach: 8,
      },
      expect: { total: 3 },
    },
    { label: 'Boosted', values: { boosted: true }, expect: { total: 5 } },
  ],
  solve({ size, boosted, boost, stage, scores, roll, unit, ship, reach }) {
    const enemy = { x: 30, y: 14 };
    const isClear = distance(ship, enemy) > reach;
    const stages = named('Before', 'During', 'After');
    return {
      answer: isClear ? 'The ship is clear.' : 'The ship is too close.',
      tone: isClear ? 'good' : 'bad',
      figures: [{ name: 'total', label: 'Total', value: size + (boosted ? boost : 0) }],
      steps: [
        {
          text: 'Read the symbols.',
          basis: 'inferred',
          dice: SYMBOLS.map((face) => ({ face, note: 'hit', tone: 'good' })),
        },
      ],
      odds: [
        {
          title: 'Sixes',
          unit: 'Sixes',
          series: [{ label: 'Plain', distribution: countOf(size, die(6), (face) => face === 6) }],
        },
      ],
      board: [
        {
          kind: 'grid',
          title: 'Grid',
          caption: 'Tap a square.',
          cells: cellsOf(5, 3, (at) => ({
            set: { unit: at },
            ...(at.x === 2 && at.y === 0 && { tone: 'warn', text: 'Goal' }),
          })),
          pieces: [
            { ...unit, label: 'Unit', text: 'U', side: 'own', facing: 90 },
            { x: 3, y: 1, label: 'Foe', text: 'F', side: 'enemy', facing: 270 },
            { x: 4, y: 1, label: 'Foe, moved', text: 'F', side: 'enemy', ghost: true },
            { x: 0, y: 2, label: 'Wreck', icon: SYMBOLS[0].icon, side: 'neutral' },
            { x: 0, y: 2, label: 'Scout', text: 'S', side: 'own' },
          ],
          arrows: [{ from: { x: 3, y: 1 }, to: { x: 4, y: 1 } }],
        },
        {
          kind: 'scene',
          title: 'Scene',
          width: 48,
          height: 36,
          shapes: [
            { kind: 'rect', x: 0, y: 0, width: 48, height: 36, tone: 'good' },
            { kind: 'rect', x: 8, y: 8, width: 32, height: 20 },
            { kind: 'circle', ...enemy, radius: reach, tone: 'bad' },
            { kind: 'line', ...ship, to: enemy, dashed: true },
            { kind: 'text', x: 24, y: 32, text: 'Allowed', tone: 'good' },
          ],
          pieces: [
            { ...enemy, label: 'Enemy', text: 'E', side: 'enemy' },
            { ...ship, label: 'Ship', text: 'S', side: 'own', moves: 'ship' },
          ],
          legend: [
            { text: 'Allowed', tone: 'good' },
            { text: 'Too close', tone: 'bad' },
          ],
        },
      ],
      diagrams: [
        {
          kind: 'timeline',
          title: 'Timeline',
          stages: stages.map(({ label, value }) => ({
            label,
            note: 'Something happens.',
            current: value === stage,
            set: { stage: value },
            tags: value === stage ? [{ text: 'Now', tone: 'good' }] : [],
          })),
          span: { from: 1, to: 1, label: 'In force' },
        },
        {
          kind: 'turns',
          title: 'Turns',
          max: 4,
          turns: scores.map((value, turn) => ({
            label: `Turn ${turn + 1}`,
            value,
            tags: value > 2 ? [{ text: 'High', tone: 'accent' }] : [],
            less: value > 0 ? { scores: scores.with(turn, value - 1) } : undefined,
            more: value < 4 ? { scores: scores.with(turn, value + 1) } : undefined,
          })),
        },
        {
          kind: 'tray',
          title: 'Tray',
          rows: [
            {
              label: 'Your roll',
              dice: roll.map((face, index) => ({ face, note: 'zero', set: { roll: roll.with(index, 1) } })),
            },
          ],
          actions: [
            { label: 'Roll all', set: (rollDie) => ({ roll: roll.map(() => rollDie(6)) }) },
            { label: 'Undo' },
          ],
        },
        {
          kind: 'table',
          title: 'Table',
          head: ['Size', 'Effect'],
          rows: [2, 3].map((each) => [
            `${each}`,
            { text: `Pick ${each}`, tone: 'good', current: each === size, set: { size: each } },
          ]),
        },
      ],
    };
  },
});
