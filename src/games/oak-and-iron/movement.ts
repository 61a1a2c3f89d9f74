import { sumOf, type Distribution } from '../../core/dice/index.ts';
import { successOdds } from './rules.ts';

/** One check for each shoal in a turn, however many of the turn's moves touch it. */
export function shoalChecks(...moves: readonly (readonly string[])[]): number {
  return new Set(moves.flat()).size;
}

/** How many of `checks` shoal checks show a skull. Each rolls the printed Fortitude in dice. */
export function failedShoalChecks(checks: number, fortitude: number, faces: number): Distribution {
  const oneCheck = successOdds(fortitude, faces).map((skulls) => Math.min(1, skulls));
  return sumOf(checks, oneCheck);
}

export interface Hindrances {
  readonly anchored: boolean;
  readonly aground: boolean;
  readonly blocked: boolean;
}

/** Whatever stops the move of yard arm distance, and with it Cut Free. */
export function cutFreeBars(ship: Hindrances): (keyof Hindrances)[] {
  return (['anchored', 'aground', 'blocked'] as const).filter((bar) => ship[bar]);
}
