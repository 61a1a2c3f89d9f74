import { indexBy } from './publish/related.ts';
import type { Ruling } from './types.ts';

/** Tells each ruling what replaces or overrides it, so that neither needs an edit to the older file. */
export function withStanding(rulings: readonly Ruling[]): Ruling[] {
  // A draft replaces nothing yet, and a withdrawn ruling no longer does.
  const issued = rulings.filter(({ status }) => status === 'current' || status === 'superseded');
  const successors = indexBy(issued, ({ supersedes }) => supersedes);
  const inForce = issued.filter(({ id, status }) => status === 'current' && !successors.has(id));
  const houseRules = indexBy(inForce, ({ overrides }) => overrides);
  return rulings.map((ruling) => {
    const supersededBy = successors.get(ruling.id) ?? [];
    const status = supersededBy.length > 0 && ruling.status !== 'withdrawn' ? 'superseded' : ruling.status;
    const unreviewedFor = status === 'current' || status === 'draft' ? ruling.unreviewedFor : undefined;
    return { ...ruling, status, unreviewedFor, supersededBy, overriddenBy: houseRules.get(ruling.id) ?? [] };
  });
}

/** A printed pack leaves out rulings that no longer stand, and spoilers, which paper cannot hide. */
export function isForTheTable({ status, frontmatter }: Pick<Ruling, 'status' | 'frontmatter'>): boolean {
  return (status === 'current' || status === 'draft') && !frontmatter.spoiler;
}
