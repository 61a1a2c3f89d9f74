/** Decides whether results are a list, an answer, or only related to the question. */
import { RULE_NUMBER, type Analyser } from './analyser.ts';
import type { Index } from './open-index.ts';
import type { Concept } from './question.ts';
import type { Candidate } from './rank.ts';
import type { Reranked } from './rerank.ts';
import { areRivals, stands } from './standing.ts';
import { ANSWER } from './tuning.ts';

/** How many rulings' keywords are compared with what was typed. */
const COMPARED = 8;

/** If the query is one word or only keywords' names, it is a look-up: returns every ruling that matches all of it. */
export async function lookedUp(
  typed: string,
  concepts: Concept[],
  ranked: Candidate[],
  index: Index,
): Promise<Candidate[] | undefined> {
  const { analyser } = index;
  const having = ranked.filter(({ lacks }) => lacks.length === 0);
  const words = analyser.words(typed);
  const keywords = having.slice(0, COMPARED).flatMap(({ row }) => row[1]);
  const labelOf = await index.labels(keywords);
  const own = new Set(words.map(({ term }) => term));
  const named = keywords
    .map((number) => analyser.words(labelOf(number)[1]).map(({ term }) => term))
    .filter((name) => name.every((term) => own.has(term)))
    .flat();
  const others = words.filter(({ term }) => !named.includes(term));
  // One stop word may join two names, as in "cannons and fog".
  const isNames =
    others.length === 0 ||
    (others.length === 1 && others[0]?.isStopWord && others[0] !== words[0] && concepts.length > 1);
  return having.length > 0 && ((words.length === 1 && !words[0]?.isStopWord) || isNames) ? having : undefined;
}

/**
 * Whether `first`, the ruling shown first, may be offered as the answer. It need not be the rankers' leader: a
 * ruling that replaces the leader is shown above it.
 */
export async function isAnswer(
  first: Candidate | undefined,
  { ranked, agreed }: Reranked,
  concepts: Concept[],
  analyser: Analyser,
): Promise<boolean> {
  if (!first || !stands(first) || first.share < ANSWER.share) return false;
  const [leader, ...rest] = ranked;
  if (!leader || !agreed || leader.row[4]?.withdrawn) return false;
  const rival = rest.find((other) => areRivals(leader, other));
  if (leader.share < ANSWER.share || leader.score < ANSWER.lead * (rival?.score ?? 0)) return false;

  const matters = ({ term }: Concept): boolean => !analyser.isWeak(term);
  const lacks = leader.lacks.filter(matters);
  const needed = concepts.filter(matters).length;
  const lacksKnownWord = lacks.some(({ readings }) => readings[0]?.trust === 1);
  if (lacks.length === needed || (lacksKnownWord && needed <= ANSWER.whole)) return false;
  // The leader must match both words of a two-word question, and any rule number.
  if (lacks.some(({ term }) => needed === 2 || RULE_NUMBER.test(term))) return false;
  // Rejects a ruling titled "Scenario 9" for a question about scenario 7.
  const things = lacks.flatMap(({ term }) => /^.+#/.exec(term) ?? []);
  const title = analyser.terms((await leader.posting.data()).meta.title);
  return !things.some((thing) => title.some((term) => term.startsWith(thing)));
}
