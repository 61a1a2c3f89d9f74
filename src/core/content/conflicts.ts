// Pairs of rulings that both hold and may disagree. Only a keeper can settle one, so neither is preferred.
import { groupBy } from '../group-by.ts';
import { foldedTitle } from './references.ts';
import type { Conflict, Ruling } from './types.ts';

/** More rulings than this under one title, or in place of one ruling, are a heading or a deliberate split. */
const LARGEST_GROUP = 4;

type Pair = [Ruling, Ruling];

/** By ruling id. `holding` are those of `rulings` that hold. */
export function conflictsAmong(
  rulings: readonly Ruling[],
  holding: readonly Ruling[],
): Map<string, Conflict[]> {
  const conflicts = new Map<string, Conflict[]>();
  // A pair is recorded once, under the first and most exact cause found.
  const add = ({ id }: Ruling, conflict: Conflict): void => {
    const known = conflicts.get(id) ?? [];
    if (!known.some((other) => other.id === conflict.id)) conflicts.set(id, [...known, conflict]);
  };
  const addBoth = ([a, b]: Pair, kind: Conflict['kind'], over?: string): void => {
    add(a, { id: b.id, kind, over });
    add(b, { id: a.id, kind, over });
  };
  const byId = new Map(holding.map((ruling) => [ruling.id, ruling]));
  const forks = rulings
    .filter(({ governedBy }) => governedBy.length > 1)
    .map((ruling) => ({ ...ruling, governors: ruling.governedBy.flatMap((id) => byId.get(id) ?? []) }))
    // Rulings further back in a chain inherit the fork, and must not be named as its cause.
    .sort((a, b) => timesNamed(b) - timesNamed(a));

  for (const { id: over, governors, overriddenBy } of forks.filter(({ supersededBy }) => supersededBy[0])) {
    for (const house of governors.filter(({ id }) => overriddenBy.includes(id))) {
      for (const later of governors.filter(({ id }) => !overriddenBy.includes(id))) {
        add(house, { id: later.id, kind: 'laterRuling', over });
        add(later, { id: house.id, kind: 'earlierHouseRule', over });
      }
    }
  }
  for (const { id, governors } of forks) for (const pair of pairs(governors)) addBoth(pair, 'sameTarget', id);
  for (const pair of namesakes(holding).flatMap(pairs).filter(disagree)) addBoth(pair, 'sameTitle');
  return conflicts;
}

function timesNamed({ overriddenBy, supersededBy }: Ruling): number {
  return overriddenBy.length + supersededBy.length;
}

/** Every pair in a small group, except those that the keeper has linked as belonging together. */
function pairs(group: readonly Ruling[]): Pair[] {
  if (group.length > LARGEST_GROUP) return [];
  const links = (a: Ruling, b: Ruling): boolean => a.parent === b.id || a.related.includes(b.id);
  return group
    .flatMap((a, at) => group.slice(at + 1).map((b): Pair => [a, b]))
    .filter(([a, b]) => !links(a, b) && !links(b, a));
}

/** Groups with one title. A question that is asked of many cards is grouped card by card. */
function namesakes(rulings: readonly Ruling[]): Ruling[][] {
  const grouped = (all: readonly Ruling[], key: (ruling: Ruling) => unknown[]): Ruling[][] => [
    ...groupBy(all, (ruling) => JSON.stringify(key(ruling))).values(),
  ];
  return grouped(rulings, ({ game, frontmatter }) => [
    game,
    frontmatter.spoiler,
    foldedTitle(frontmatter.title),
  ]).flatMap((group) =>
    group.length > LARGEST_GROUP ? grouped(group, ({ keywords }) => keywords.toSorted()) : [group],
  );
}

/** The verdicts differ, and no keyword, phase or parent shows that they are about different things. */
function disagree([a, b]: Pair): boolean {
  const nested = (some: string[], others: string[]): boolean =>
    some.every((tag) => others.includes(tag)) || others.every((tag) => some.includes(tag));
  return (
    a.frontmatter.verdict !== b.frontmatter.verdict &&
    a.parent === b.parent &&
    nested(a.keywords, b.keywords) &&
    nested(a.phases, b.phases)
  );
}
