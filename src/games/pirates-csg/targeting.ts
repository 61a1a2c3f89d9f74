import { distance, type Point } from '../../core/widgets/index.ts';
import { isAvailable, type MastState } from './rules.ts';

/** The picture's size, in units of its own. The FAQ gives no measurements. */
export const SEA = { width: 60, height: 48 };
export const MAST_SPACING = 7;
export const KEEL: Point = { x: 30, y: 39 };

export interface Layout {
  readonly masts: readonly MastState[];
  readonly target: Point;
  readonly obstacle: Point;
  /** The length of S. */
  readonly reach: number;
  /** The obstacle's radius. At 0 there is none. */
  readonly radius: number;
}

export interface Cannon extends Point {
  readonly number: number;
  readonly isAvailable: boolean;
  readonly isInRange: boolean;
  readonly isClear: boolean;
}

function distanceToLine(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(1, Math.max(0, along));
  return distance(point, { x: from.x + share * dx, y: from.y + share * dy });
}

export function aimCannons({ masts, target, obstacle, reach, radius }: Layout): Cannon[] {
  return masts.map((mast, index) => {
    const at = { x: KEEL.x + (index - (masts.length - 1) / 2) * MAST_SPACING, y: KEEL.y };
    return {
      ...at,
      number: index + 1,
      isAvailable: isAvailable(mast),
      isInRange: distance(at, target) <= reach,
      isClear: distanceToLine(obstacle, at, target) >= radius,
    };
  });
}

export function stopsBroadside(cannon: Cannon): boolean {
  return cannon.isAvailable && !(cannon.isInRange && cannon.isClear);
}
