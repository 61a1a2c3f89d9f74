import type { Point } from '../../core/widgets/index.ts';

/** Clockwise from the top of the diagram. */
export const DIRECTIONS = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
] as const;

export type Direction = (typeof DIRECTIONS)[number];

export function degrees(direction: Direction): number {
  return DIRECTIONS.indexOf(direction) * 45;
}

export function turned(direction: Direction, eighths: number): Direction {
  return DIRECTIONS.at((DIRECTIONS.indexOf(direction) + eighths) % DIRECTIONS.length) ?? direction;
}

export function neighbour({ x, y }: Point, direction: Direction): Point {
  const radians = (degrees(direction) * Math.PI) / 180;
  return { x: x + Math.round(Math.sin(radians)), y: y - Math.round(Math.cos(radians)) };
}
