import { distance, plural, stepper, type Point } from '../../core/widgets/index.ts';

/** The source never gives the length of musket shot. Examples assume 8 inches. */
export const musketShot = stepper({ label: 'Musket shot', min: 2, max: 12, suffix: 'in', assumed: true });

export interface TableSize {
  readonly width: number;
  readonly depth: number;
}

/** A range includes its limit. Ships are taken as points. */
export function isWithin(range: number, a: Point, b: Point): boolean {
  return distance(a, b) <= range;
}

export function edgeDistance({ x, y }: Point, { width, depth }: TableSize): number {
  return Math.min(x, y, width - x, depth - y);
}

/** Rounded up to a tenth, so that a ship just out of range never reads as in range. */
export function inches(length: number): string {
  return plural(Math.ceil(length * 10) / 10, 'inch', 'inches');
}

/** The two limits on a ship that arrives in Cut Off: the scenario's, then the ruling's. */
export function arrivalLimits(
  ship: Point,
  enemies: readonly Point[],
  table: TableSize,
  musket: number,
): { isNearEdge: boolean; isClear: boolean } {
  return {
    isNearEdge: edgeDistance(ship, table) <= musket,
    isClear: !enemies.some((enemy) => isWithin(musket, ship, enemy)),
  };
}
