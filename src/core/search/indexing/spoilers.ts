import type { Ruling } from '../../content/types.ts';
import type { Hit } from '../types.ts';

/** Numbers a game's spoilers that share a label, whose results would otherwise look the same. */
export function numberSpoilers(rulings: readonly Ruling[]): Map<string, Hit['namesake']> {
  const spoilers = rulings.filter(({ frontmatter }) => frontmatter.spoiler);
  const shared = [...Map.groupBy(spoilers, ({ title }) => title).values()].filter(({ length }) => length > 1);
  return new Map(
    shared.flatMap((group) => group.map(({ id }, at) => [id, { number: at + 1, count: group.length }])),
  );
}
