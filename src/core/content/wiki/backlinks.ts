import { routes } from '../../routes.ts';
import type { Casebook } from '../types.ts';

/** The first few rulings and pages that link to something, and how many more do. */
export interface Backlinks {
  from: { route: string; title: string }[];
  more: number;
}

const MOST_BACKLINKS = 8;

/** By the route of a ruling or page, or by a term's route and anchor. */
export function backlinksOf({ rulings, pages }: Casebook): Record<string, Backlinks> {
  const backlinks: Record<string, Backlinks> = {};
  for (const { id, title, links } of [...rulings, ...pages]) {
    const route = routes.ruling(id);
    const targets = links.map((link) => (link.startsWith('/glossary/') ? link : link.replace(/#.*/s, '')));
    for (const target of new Set(targets)) {
      if (target === route) continue;
      const found = (backlinks[target] ??= { from: [], more: 0 });
      if (found.from.length < MOST_BACKLINKS) found.from.push({ route, title });
      else found.more += 1;
    }
  }
  return backlinks;
}
