/** The first ranker: BM25 over every ruling that matches a query word. It loads no fragments. */
import { FIELD_ENDS, type Row } from './format.ts';
import type { Index, Posting, Postings } from './open-index.ts';
import { rarity, type Concept, type Reading } from './question.ts';
import { retrieve } from './retrieve.ts';
import { BM25, FIELD, RANK, TRUST } from './tuning.ts';

export interface Candidate {
  posting: Posting;
  row: Row;
  score: number;
  /** The share of the question that it matches, by weight. */
  share: number;
  /** The concepts that it does not match exactly, by a clear typo or by a prefix. */
  lacks: Concept[];
}

/** How one concept of the question occurs in one ruling. */
interface Match {
  score: number;
  trust: number;
  places: number[];
}

const FIELDS = Object.entries(FIELD_ENDS) as [keyof typeof FIELD_ENDS, number][];

/** BM25's term-frequency factor. `length` is the text's length divided by the average. */
export function saturated(mentions: number, length: number): number {
  const { saturation } = BM25;
  return (mentions * (saturation + 1)) / (mentions + saturation * (1 - BM25.length + BM25.length * length));
}

function mentionsAt(places: number[]): number {
  return places.reduce((sum, place) => sum + FIELD[FIELDS.find(([, end]) => place < end)?.[0] ?? 'body'], 0);
}

function hasPhrases(concepts: Concept[], matches: (Match | undefined)[]): boolean {
  let ends: number[] = [];
  return concepts.every(({ phrase }, at) => {
    if (phrase === undefined) return true;
    const places = matches[at]?.places ?? [];
    ends = concepts[at - 1]?.phrase === phrase ? places.filter((place) => ends.includes(place - 1)) : places;
    return ends.length > 0;
  });
}

function candidateOf(
  posting: Posting,
  row: Row,
  concepts: Concept[],
  found: Map<Reading, Postings>,
  index: Index,
): Candidate | undefined {
  const length = row[3] / index.usualLength;
  const matches = concepts.map(({ readings, weight }) => {
    let best: Match | undefined;
    for (const reading of readings) {
      const places = found.get(reading)?.get(posting.id)?.words;
      if (!places) continue;
      const { trust, rulings } = reading;
      const score =
        trust * Math.min(weight, rarity(rulings, index.size)) * saturated(mentionsAt(places), length);
      if (score > (best?.score ?? 0)) best = { score, trust, places };
    }
    return best;
  });
  if (!hasPhrases(concepts, matches)) return undefined;

  let [score, covered, whole] = [0, 0, 0];
  concepts.forEach(({ weight }, at) => {
    const [before, own] = [matches[at - 1], matches[at]];
    whole += weight;
    if (!own) return;
    covered += weight * own.trust;
    const together = before ? own.places.filter((place) => before.places.includes(place - 1)) : [];
    const pair = Math.max(weight, concepts[at - 1]?.weight ?? 0) * saturated(mentionsAt(together), length);
    score += own.score + RANK.pair * pair;
  });
  const share = covered / whole;
  return {
    posting,
    row,
    score: score * share ** RANK.breadth,
    share,
    lacks: concepts.filter((_, at) => (matches[at]?.trust ?? 0) < TRUST.typo),
  };
}

/** Wraps postings as candidates with a score of zero. */
export async function unranked(postings: Posting[], index: Index): Promise<Candidate[]> {
  const rowOf = await index.rows(postings.map(({ id }) => id));
  return postings.flatMap((posting) => {
    const row = rowOf(posting.id);
    return row ? [{ posting, row, score: 0, share: 0, lacks: [] }] : [];
  });
}

/** Best first. */
export async function rank(concepts: Concept[], index: Index): Promise<Candidate[]> {
  const found = await retrieve(concepts, index);
  const postings = new Map([...found.values()].flatMap((own) => [...own]));
  return (await unranked([...postings.values()], index))
    .flatMap(({ posting, row }) => candidateOf(posting, row, concepts, found, index) ?? [])
    .sort((a, b) => b.score - a.score);
}
