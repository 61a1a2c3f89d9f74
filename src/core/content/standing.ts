// The one answer to "which ruling holds". Everything that shows a ruling reads what this works out.
import { conflictsAmong } from './conflicts.ts';
import { indexBy } from './publish/related.ts';
import type { Ruling } from './types.ts';

type Standing = Pick<Ruling, 'status' | 'supersededBy' | 'overriddenBy' | 'governedBy'>;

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
  const overridersOf = (id: string): string[] => overriders.get(id) ?? [];
  const named = (id: string): string[] => [...overridersOf(id), ...successorsOf(id)];
  const overriddenBy = (id: string): string[] => overridersOf(id).filter((other) => current.has(other));
  // A house rule that replaces another takes over what that one overrode, unless that would close a cycle.
  const heirs = (id: string): string[] =>
    reachable(overridersOf(id).flatMap(successorsOf), successorsOf).filter(
      (heir) => current.get(heir)?.authority === 'house' && !reachable([heir], named).includes(id),
    );
  const steps = new Map(
    rulings.map(({ id }) => [id, [...overriddenBy(id), ...heirs(id), ...successorsOf(id)]]),
  );
  const next = (id: string): string[] => steps.get(id) ?? [];

  const resolved = rulings.map((ruling): Ruling => {
    const supersededBy = successorsOf(ruling.id);
    const status = supersededBy.length > 0 && ruling.status !== 'withdrawn' ? 'superseded' : ruling.status;
    return {
      ...ruling,
      status,
      unreviewedFor: status === 'current' || status === 'draft' ? ruling.unreviewedFor : undefined,
      supersededBy,
      overriddenBy: overriddenBy(ruling.id),
      governedBy: reachable(next(ruling.id), next).filter((id) => current.has(id) && next(id).length === 0),
    };
  });
  const conflicts = conflictsAmong(resolved, resolved.filter(holds));
  return resolved.map((ruling) => ({ ...ruling, conflicts: conflicts.get(ruling.id) ?? [] }));
}

/** `from` and all that it leads to, nearest first. A cycle is walked once. */
function reachable(from: readonly string[], next: (id: string) => readonly string[]): string[] {
  const found = new Set(from);
  for (const id of found) for (const other of next(id)) found.add(other);
  return [...found];
}

/** Its verdict is not the one to follow. A draft that nothing replaces is not set aside, and does not yet hold. */
export function isSetAside({ status, governedBy }: Standing): boolean {
  return status === 'withdrawn' || status === 'superseded' || governedBy.length > 0;
}

export function holds(ruling: Standing): boolean {
  return ruling.status === 'current' && !isSetAside(ruling);
}

/** A house rule sets it aside: one that names it, or the successor of one that did. */
export function isOverridden({ status, overriddenBy, governedBy }: Standing): boolean {
  return overriddenBy.length > 0 || ((status === 'current' || status === 'draft') && governedBy.length > 0);
}

/** The rulings to follow in its place, then those that name it and have been set aside in turn. */
export function replacementsOf({ governedBy, overriddenBy, supersededBy }: Standing): string[] {
  return [...new Set([...governedBy, ...overriddenBy, ...supersededBy])];
}

/** A printed pack leaves out rulings that no longer stand, and spoilers, which paper cannot hide. */
export function isForTheTable({ status, frontmatter }: Pick<Ruling, 'status' | 'frontmatter'>): boolean {
  return (status === 'current' || status === 'draft') && !frontmatter.spoiler;
}
