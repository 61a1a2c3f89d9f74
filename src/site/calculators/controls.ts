import type { Change, Point, Roll } from '../../core/widgets/index.ts';

export type Apply = (change: Change) => void;

/** How the view changes the inputs. */
export interface Controls {
  readonly set: Apply;
  /** Takes what the reader put in one field: a value, or text to read as the address would be. */
  readonly enter: (name: string, given: unknown) => void;
}

export const roll: Roll = (sides) => 1 + Math.floor(Math.random() * sides);

export const ARROW_KEYS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
