import type { Scene, ScenePiece, Shape } from '../../core/widgets/index.ts';
import { KEEL, MAST_SPACING, SEA, stopsBroadside, type Cannon, type Layout } from './targeting.ts';

function status({ isAvailable, isInRange, isClear }: Cannon): string {
  if (!isAvailable) return 'not checked';
  if (isInRange) return isClear ? 'in range and clear' : 'blocked';
  return isClear ? 'out of range' : 'out of range and blocked';
}

/** A cannon's line of fire, and its mark below the hull. */
function cannonShapes(cannon: Cannon, { target }: Layout): Shape[] {
  const { x, y } = cannon;
  const mark = { kind: 'text', x, y: y + 6.5 } as const;
  if (!cannon.isAvailable) return [{ ...mark, text: '–', tone: 'muted' }];
  const fails = stopsBroadside(cannon);
  const tone = fails ? 'bad' : 'good';
  return [
    { kind: 'line', x, y, to: target, tone, dashed: fails },
    { ...mark, text: fails ? 'No' : 'OK', tone },
  ];
}

export function targetingScene(layout: Layout, cannons: readonly Cannon[]): Scene<Layout> {
  const { target, obstacle, reach, radius } = layout;
  const hull = cannons.length * MAST_SPACING + 2;
  const shapes: Shape[] = [
    { kind: 'circle', ...target, radius: reach, tone: 'accent', dashed: true },
    { kind: 'rect', x: KEEL.x - hull / 2, y: KEEL.y - 4, width: hull, height: 8 },
  ];
  const pieces: ScenePiece<Layout>[] = [
    ...cannons.map((cannon) => ({
      x: cannon.x,
      y: cannon.y,
      label: `Cannon ${cannon.number}, ${status(cannon)}`,
      text: `${cannon.number}`,
      side: 'own' as const,
      ghost: !cannon.isAvailable,
    })),
    { ...target, label: 'Target', text: 'T', side: 'enemy', moves: 'target' },
  ];
  if (radius > 0) {
    shapes.push({ kind: 'circle', ...obstacle, radius, tone: 'warn' });
    pieces.push({ ...obstacle, label: 'Obstacle', text: 'O', side: 'neutral', moves: 'obstacle' });
  }
  shapes.push(...cannons.flatMap((cannon) => cannonShapes(cannon, layout)), {
    kind: 'text',
    x: Math.min(SEA.width - 9, Math.max(9, target.x)),
    y: target.y + (target.y < 8 ? 6 : -6),
    text: 'Within S',
    tone: 'accent',
  });
  return {
    kind: 'scene',
    title: 'Range and line of fire',
    caption: `Move the target (T)${radius > 0 ? ' or the obstacle (O)' : ''}. A cannon is in range if its centre is inside the dashed ring.`,
    ...SEA,
    shapes,
    pieces,
    legend: cannons.map((cannon) => ({
      text: `${cannon.number}: ${status(cannon)}`,
      tone: !cannon.isAvailable ? 'muted' : stopsBroadside(cannon) ? 'bad' : 'good',
    })),
  };
}
