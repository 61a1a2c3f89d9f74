import { isForTheTable } from '../standing.ts';
import type { Ruling } from '../types.ts';

type Packable = Pick<Ruling, 'id' | 'game' | 'status' | 'governedBy' | 'frontmatter' | 'phases' | 'keywords'>;

/** A ruling as it is printed: always its own question over its own verdict. */
export interface PackEntry<R> {
  ruling: R;
  number: number;
  /** The overridden rulings whose place it takes. Only their questions are printed. */
  replaces: R[];
  /** Its own and those of `replaces`, so that it is found where they would have been. */
  phases: string[];
  keywords: string[];
}

export interface Pack<R> {
  entries: PackEntry<R>[];
  /** How many of the game's rulings are not printed, by reason. */
  leftOut: { spoilers: number; lapsed: number; overridden: number };
}

/** What a pack prints of one game's rulings: only those that hold, and no spoilers. */
export function packOf<R extends Packable>(rulings: readonly R[], find: (id: string) => R): Pack<R> {
  const printable = rulings.filter(isForTheTable);
  const overridden = printable.filter(({ governedBy }) => governedBy.length > 0);
  const held = new Map<string, R[]>(
    printable.filter(({ governedBy }) => governedBy.length === 0).map(({ id }) => [id, []]),
  );
  // A house rule may be filed under another game, so this can add to `held`.
  for (const ruling of overridden) {
    for (const { id } of ruling.governedBy.map(find).filter(isForTheTable))
      held.set(id, [...(held.get(id) ?? []), ruling]);
  }
  const entries = [...held].map(([id, replaces], at) => {
    const ruling = find(id);
    const tagged = [ruling, ...replaces].filter(({ game }) => game === rulings[0]?.game);
    const tags = (key: 'phases' | 'keywords'): string[] => [...new Set(tagged.flatMap((one) => one[key]))];
    return { ruling, number: at + 1, replaces, phases: tags('phases'), keywords: tags('keywords') };
  });
  const lapsed = rulings.filter(({ status }) => status === 'superseded' || status === 'withdrawn').length;
  const spoilers = rulings.length - lapsed - printable.length;
  return { entries, leftOut: { spoilers, lapsed, overridden: overridden.length } };
}
