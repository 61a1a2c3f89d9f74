import type { Game } from '../core/content/types.ts';
import { rulingsBy } from './data.ts';

export const SECTION_KINDS = ['phases', 'sources', 'keywords'] as const;
export type SectionKind = (typeof SECTION_KINDS)[number];

/** The ways in which a game's rulings fall into two or more lists. */
export function sectionsOf({ id, phases, sources, keywords }: Game): SectionKind[] {
  const used = {
    phases: phases.filter((phase) => rulingsBy.phase(id, phase.id).length > 0),
    sources: sources.filter((source) => rulingsBy.source(id, source.id).length > 0),
    keywords,
  };
  const kinds = SECTION_KINDS.filter((kind) => used[kind].length > 1);
  // Phases that leave most rulings out, as an import's may, give way to any other sections.
  const all = rulingsBy.game(id);
  const arePartial = all.filter((ruling) => ruling.phases.length > 0).length < all.length / 2;
  return kinds.filter((kind) => kind !== 'phases' || !arePartial || kinds.length === 1);
}
