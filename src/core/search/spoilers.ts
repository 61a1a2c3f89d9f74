import type { Candidate } from './rank.ts';
import type { Query } from './types.ts';

/** One result: a ruling, or all the matches under a locked label. */
export interface Fold {
  first: Candidate;
  count: number;
  locked: boolean;
}

/** Joins the rulings under each locked label into one result, at the place of the best. */
export function foldLocked(ordered: Candidate[], { isUnlocked }: Query): Fold[] {
  const folds = new Map<string | Candidate, Fold>();
  for (const first of ordered) {
    const lock = first.row[5];
    const locked = lock !== undefined && !isUnlocked?.(lock);
    const key = locked ? lock : first;
    const fold = folds.get(key) ?? { first, count: 0, locked };
    folds.set(key, { ...fold, count: fold.count + 1 });
  }
  return [...folds.values()];
}
