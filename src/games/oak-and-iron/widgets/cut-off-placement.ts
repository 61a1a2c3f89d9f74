import {
  defineWidget,
  distance,
  point,
  stepper,
  type Point,
  type Step,
} from '../../../core/widgets/index.ts';
import { arrivalLimits, edgeDistance, inches, musketShot, type TableSize } from '../ranges.ts';

const RULING = 'oak-and-iron/cut-off-placement';
const LARGEST = { maxX: 72, maxY: 48 };
const ENEMIES = ['enemy1', 'enemy2', 'enemy3', 'enemy4'] as const;

function hasLegalSpot(enemies: readonly Point[], table: TableSize, musket: number): boolean {
  for (let x = 0; x <= table.width; x++) {
    for (let y = 0; y <= table.depth; y++) {
      const { isNearEdge, isClear } = arrivalLimits({ x, y }, enemies, table, musket);
      if (isNearEdge && isClear) return true;
    }
  }
  return false;
}

function answerFor(isNearEdge: boolean, isClear: boolean): string {
  if (isNearEdge && isClear) return 'The ship may arrive here, near an edge and clear of every enemy.';
  if (isNearEdge) return 'Not here: the scenario allows it, but an enemy is within musket shot.';
  return `Not here: the ship is more than musket shot from every table edge${isClear ? '' : ', and too near an enemy'}.`;
}

export default defineWidget({
  id: 'cut-off-placement',
  title: 'Place an arriving ship',
  inputs: {
    ship: point({ label: 'Arriving ship', ...LARGEST }),
    enemies: stepper({ label: 'Enemy ships', min: 1, max: ENEMIES.length }),
    enemy1: point({ label: 'Enemy 1', ...LARGEST }),
    enemy2: point({ label: 'Enemy 2', ...LARGEST }),
    enemy3: point({ label: 'Enemy 3', ...LARGEST }),
    enemy4: point({ label: 'Enemy 4', ...LARGEST }),
    musket: musketShot,
    width: stepper({ label: 'Table width', min: 24, max: LARGEST.maxX, suffix: 'in', assumed: true }),
    depth: stepper({ label: 'Table depth', min: 24, max: LARGEST.maxY, suffix: 'in', assumed: true }),
  },
  examples: [
    {
      label: 'Across a stern',
      fromSource: true,
      values: {
        ship: { x: 4, y: 16 },
        enemies: 2,
        enemy1: { x: 11, y: 16 },
        enemy2: { x: 31, y: 10 },
        enemy3: { x: 38, y: 24 },
        enemy4: { x: 21, y: 22 },
        musket: 8,
        width: 48,
        depth: 36,
      },
      expect: { allowed: 'No', 'rival-allowed': 'Yes' },
    },
    { label: 'Well clear', values: { ship: { x: 8, y: 31 } }, expect: { allowed: 'Yes' } },
    {
      label: 'Mid-table',
      values: { ship: { x: 26, y: 22 } },
      expect: { allowed: 'No', 'rival-allowed': 'No' },
    },
  ],
  solve(values) {
    const { musket, width, depth } = values;
    const onTable = ({ x, y }: Point): Point => ({ x: Math.min(x, width), y: Math.min(y, depth) });
    const names = ENEMIES.slice(0, values.enemies);
    const ship = onTable(values.ship);
    const enemies = names.map((name) => ({ ...onTable(values[name]), moves: name }));
    const { isNearEdge, isClear } = arrivalLimits(ship, enemies, values, musket);
    const isLegal = isNearEdge && isClear;
    const nearest = Math.min(...enemies.map((enemy) => distance(ship, enemy)));
    const inner = { width: width - 2 * musket, height: depth - 2 * musket };

    const steps: Step[] = [
      {
        text: `The nearest edge is ${inches(edgeDistance(ship, values))} away, which ${isNearEdge ? 'meets' : 'breaks'} the scenario’s limit: within musket shot.`,
      },
      {
        text: `The nearest enemy is ${inches(nearest)} away, which ${isClear ? 'meets' : 'breaks'} the limit added for fairness: outside musket shot.`,
      },
      {
        text: `The table is ${width} by ${depth} inches, and musket shot is ${musket} inches, measured from a ship’s centre.`,
        basis: 'assumed',
      },
    ];
    if ([values.ship, ...names.map((name) => values[name])].some(({ x, y }) => x > width || y > depth)) {
      steps.unshift({ text: 'A ship that lay beyond this table has been moved to its edge.' });
    }
    if (!hasLegalSpot(enemies, values, musket)) {
      steps.push({ text: 'The enemy ships leave no legal spot on this diagram.', basis: 'open' });
    }

    return {
      answer: answerFor(isNearEdge, isClear),
      tone: isLegal ? 'good' : 'bad',
      figures: [
        {
          name: 'allowed',
          label: 'May arrive here',
          value: isLegal ? 'Yes' : 'No',
          rival: isNearEdge ? 'Yes' : 'No',
        },
      ],
      steps: steps.map((step) => ({ ...step, ruling: RULING })),
      rival: {
        headings: ['As ruled', 'As written'],
        ruling: 'Near an edge, clear of enemies',
        reading: 'Anywhere near an edge',
        worth:
          isLegal === isNearEdge
            ? 'The ruling changes nothing at this spot.'
            : `As written, the ship could appear here, ${inches(nearest)} from an enemy.`,
      },
      board: [
        {
          kind: 'scene',
          title: 'The table on turn two',
          caption:
            'Drag your ship (S) or an enemy, or use the arrow keys. As written, the whole band is legal.',
          width,
          height: depth,
          shapes: [
            { kind: 'rect', x: 0, y: 0, width, height: depth, tone: 'good' },
            { kind: 'rect', x: musket, y: musket, ...inner },
            ...enemies.map(({ x, y }) => ({ kind: 'circle', x, y, radius: musket, tone: 'bad' }) as const),
            { kind: 'text', x: width / 2, y: depth - musket / 2, text: 'Edge band', tone: 'good' },
          ],
          pieces: [
            { ...ship, label: 'Arriving ship', text: 'S', side: 'own', facing: 0, moves: 'ship' },
            ...enemies.map(
              (enemy, index) =>
                ({
                  ...enemy,
                  label: `Enemy ${index + 1}`,
                  text: `${index + 1}`,
                  side: 'enemy',
                  facing: 90,
                }) as const,
            ),
          ],
          legend: [
            { text: 'Legal', tone: 'good' },
            { text: 'Too near an enemy', tone: 'bad' },
            { text: 'Too far from an edge', tone: 'neutral' },
          ],
        },
      ],
    };
  },
});
