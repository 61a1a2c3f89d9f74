import type { PublishedRuling } from '../../core/content/publish/index.ts';
import { isForTheTable } from '../../core/content/standing.ts';
import { rulingsBy } from '../data.ts';

/** A larger game's pack comes in parts, so that no web page grows with the game. */
export const RULINGS_A_PART = 40;

export function packParts(game: string): PublishedRuling[][] {
  const standing = rulingsBy.game(game).filter(isForTheTable);
  return Array.from({ length: Math.ceil(standing.length / RULINGS_A_PART) }, (_, part) =>
    standing.slice(part * RULINGS_A_PART, (part + 1) * RULINGS_A_PART),
  );
}
