import { indexBy } from './publish/related.ts';
import type { Ruling } from './types.ts';

/** Works out which rulings hold, so that replacing or overriding one needs no edit to its file. */
export function withStanding(rulings: readonly Ruling[]): Ruling[] {
  // A draft replaces nothing yet, and a withdrawn ruling no longer does.
  const issued = rulings.filter(({ status }) => status === 'current' || status === 'superseded');
  const successors = indexBy(issued, ({ supersedes }) => supersedes);
  const overriders = indexBy(issued, ({ overrides }) => overrides);
  const current = new Map(
    issued
      .filter(({ id, status }) => status === 'current' && !successors.has(id))
      .map((one) => [one.id, one]),
  );
  const successorsOf = (id: string): string[] => successors.get(id) ?? [];
  // A house rule that replaces another takes over what that one set aside.
  const houseRulesOver = (id: string): string[] =>
    reachable(overriders.get(id) ?? [], successorsOf).filter(
      (other) => other !== id && current.get(other)?.authority === 'house',
    );
  const next = (id: string): string[] => [...houseRulesOver(id), ...successorsOf(id)];

  return rulings.map((ruling) => {
    const supersededBy = successorsOf(ruling.id);
    const status = supersededBy.length > 0 && ruling.status !== 'withdrawn' ? 'superseded' : ruling.status;
    return {
      ...ruling,
      status,
      unreviewedFor: status === 'current' || status === 'draft' ? ruling.unreviewedFor : undefined,
      supersededBy,
      overriddenBy: (overriders.get(ruling.id) ?? []).filter((id) => current.has(id)),
      governedBy: reachable(next(ruling.id), next).filter((id) => current.has(id) && next(id).length === 0),
    };
  });
}

/** `from` and all that it leads to, nearest first. A cycle is walked once. */
function reachable(from: readonly string[], next: (id: string) => readonly string[]): string[] {
  const found = new Set(from);
  for (const id of found) for (const other of next(id)) found.add(other);
  return [...found];
}

/** A printed pack leaves out rulings that no longer stand, and spoilers, which paper cannot hide. */
export function isForTheTable({ status, frontmatter }: Pick<Ruling, 'status' | 'frontmatter'>): boolean {
  return (status === 'current' || status === 'draft') && !frontmatter.spoiler;
}
