/** Whether search may offer what it found, rather than call it related. */
import { RULE_NUMBER } from './analyser.ts';
import type { Index } from './open-index.ts';
import type { Concept } from './question.ts';
import type { Candidate } from './rank.ts';
import type { Reranked } from './rerank.ts';
import { areRivals } from './standing.ts';
import { ANSWER } from './tuning.ts';

/** How many rulings' keywords are compared with what was typed. */
const COMPARED = 8;

/** One word, or nothing but the names of keywords, asks no question: it asks for every ruling that has them. */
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
  // One word of filler may join two names.
  const isNames =
    others.length === 0 ||
    (others.length === 1 && others[0]?.filler && others[0] !== words[0] && concepts.length > 1);
  return having.length > 0 && ((words.length === 1 && !words[0]?.filler) || isNames) ? having : undefined;
}

export async function standsOut(
  { ranked, agreed }: Reranked,
  concepts: Concept[],
  { analyser }: Index,
): Promise<boolean> {
  const [leader, ...rest] = ranked;
  if (!leader || !agreed || leader.row[4]?.withdrawn) return false;
  const rival = rest.find((other) => areRivals(leader, other));
  if (leader.share < ANSWER.share || leader.score < ANSWER.lead * (rival?.score ?? 0)) return false;

  const matters = ({ term }: Concept): boolean => !analyser.isWeak(term);
  const lacks = leader.lacks.filter(matters);
  const needed = concepts.filter(matters).length;
  const lacksKnownWord = lacks.some(({ readings }) => readings[0]?.trust === 1);
  if (lacks.length === needed || (lacksKnownWord && needed <= ANSWER.whole)) return false;
  // Of two words, either may be the subject. A rule's number always is.
  if (lacks.some(({ term }) => needed === 2 || RULE_NUMBER.test(term))) return false;
  // It may be about scenario 9, say, where the question is about scenario 7.
  const things = lacks.flatMap(({ term }) => /^.+#/.exec(term) ?? []);
  const title = analyser.terms((await leader.posting.data()).meta.title);
  return !things.some((thing) => title.some((term) => term.startsWith(thing)));
}
