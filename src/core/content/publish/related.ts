import type { Ruling } from '../types.ts';

const MOST_SUGGESTED = 4;
/** A keyword on more rulings than this says little about any two of them, and would cost quadratic time. */
const BROADEST_KEYWORD = 30;

/**
 * For each ruling, the ids worth reading next: those it names, those that name it, then those that share
 * its rarest keywords. Its parent and addenda have their own place on the page and are left out.
 */
export function relatedRulings(rulings: readonly Ruling[]): Map<string, string[]> {
  const byKeyword = indexBy(rulings, ({ game, keywords }) => keywords.map((keyword) => `${game}/${keyword}`));
  const namedBy = indexBy(rulings, ({ related }) => related);
  const addenda = indexBy(rulings, ({ parent }) => (parent ? [parent] : []));

  return new Map(
    rulings.map(({ id, game, keywords, parent, related }) => {
      const scores = new Map<string, number>();
      for (const keyword of keywords) {
        const sharing = byKeyword.get(`${game}/${keyword}`) ?? [];
        if (sharing.length > BROADEST_KEYWORD) continue;
        for (const other of sharing) scores.set(other, (scores.get(other) ?? 0) + 1 / sharing.length);
      }
      const alike = [...scores].sort((a, b) => b[1] - a[1]).map(([other]) => other);
      const family = new Set([id, parent, ...(addenda.get(id) ?? [])]);
      const candidates = [...new Set([...related, ...(namedBy.get(id) ?? []), ...alike])];
      const named = related.filter((other) => !family.has(other)).length;
      return [id, candidates.filter((other) => !family.has(other)).slice(0, Math.max(named, MOST_SUGGESTED))];
    }),
  );
}

/** Rulings' ids under each of their keys, in the rulings' order. */
export function indexBy<Item extends { id: string }>(
  rulings: readonly Item[],
  keysOf: (ruling: Item) => readonly string[],
): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const ruling of rulings) {
    for (const key of keysOf(ruling)) {
      const ids = index.get(key);
      if (ids) ids.push(ruling.id);
      else index.set(key, [ruling.id]);
    }
  }
  return index;
}
