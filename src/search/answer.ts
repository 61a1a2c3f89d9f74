import { readClosely } from './close-reading.ts';
import { applyFilters, withRows, type Filed } from './filters.ts';
import { toHit } from './hits.ts';
import type { Index } from './open-index.ts';
import { score, unscored } from './score.ts';
import { inOrderOfStanding, withSuccessors } from './standing.ts';
import { ANSWER } from './tuning.ts';
import type { Definition, Found, Hit, Query } from './types.ts';
import { understand, type Concept } from './understand.ts';

const NEAR_MISSES = { shown: 3, considered: 30 };
const MOST_DEFINITIONS = 3;

export async function answer(query: Query, most: number, index: Index): Promise<Found> {
  const understood = await understand(query.q, index);
  const { concepts, corrected } = understood;
  const browsing = query.q.trim() === '';
  const candidates = browsing
    ? Array.from((await index.lookUp('')).values(), unscored)
    : await score(concepts, index);
  const show = (rulings: Filed[], count: number): Promise<Hit[]> =>
    Promise.all(
      inOrderOfStanding(rulings)
        .slice(0, count)
        .map(({ posting }) => toHit(posting, concepts, index.analyser)),
    );

  const answering = candidates.filter(({ answers }) => answers);
  const [filed, definitions] = await Promise.all([
    withRows(answering, index),
    define(concepts, query.game, index),
  ]);
  const { kept, choices } = await applyFilters(await withSuccessors(nearTheBest(filed), index), query, index);
  const { ranked, sure } = browsing
    ? { ranked: kept.sort((a, b) => a.row[0] - b.row[0]), sure: true }
    : await readClosely(kept, understood, index.analyser);
  const none = { hits: [], total: 0, nearMisses: [], definitions, corrected, choices };

  if (ranked.length === 0) {
    const near = await withRows(candidates.slice(0, NEAR_MISSES.considered), index);
    const filtered = await applyFilters(await withSuccessors(near, index), query, index);
    return { ...none, nearMisses: await show(filtered.kept, NEAR_MISSES.shown) };
  }
  // A keyword or phase is chosen from among answers, and must then show as many as it promised.
  if (sure || query.keyword || query.phase)
    return { ...none, hits: await show(ranked, most), total: ranked.length };
  const game = choices.game.flatMap((choice) =>
    query.game ? { ...choice, count: choice.id === query.game ? 0 : choice.count } : [],
  );
  return {
    ...none,
    nearMisses: await show(ranked, NEAR_MISSES.shown),
    choices: { game, keyword: [], phase: [] },
  };
}

/** Drops what is far behind the best of its own game, so that choosing a game never changes its count. */
function nearTheBest(ranked: Filed[]): Filed[] {
  const best = new Map<number, number>();
  return ranked.filter(({ row: [game, , , standing], score }) => {
    if (!best.has(game) && !standing?.withdrawn) best.set(game, score);
    return score >= Math.min(ANSWER.farBehind * (best.get(game) ?? 0), ANSWER.alwaysKept);
  });
}

/** The glossary's entry where the query is a term and little else, or two terms side by side. */
async function define(concepts: Concept[], game: string, index: Index): Promise<Definition[]> {
  const terms = concepts.map(({ term }) => term);
  const strong = terms.filter((term) => !index.analyser.isWeak(term));
  if (terms.length === 0 || strong.length > 4) return [];
  const find = async (parts: string[]): Promise<Definition[]> =>
    (await index.definitions(parts.join(' '))).filter((entry) => !game || entry.game.id === game);
  const ways = strong.length === 2 ? [[terms], [strong], strong.map((term) => [term])] : [[terms], [strong]];
  for (const names of ways) {
    const found = await Promise.all(names.map(find));
    if (found.every((entries) => entries.length > 0)) return found.flat().slice(0, MOST_DEFINITIONS);
  }
  return [];
}
