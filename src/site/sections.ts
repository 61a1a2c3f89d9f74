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
  return SECTION_KINDS.filter((kind) => used[kind].length > 1);
}
