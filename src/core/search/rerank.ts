/** The second ranker: BM25 over character 4-grams of the top results, with stop words kept and no stemming. */
import { groupBy } from '../group-by.ts';
import type { Analyser } from './analyser.ts';
import { grams } from './likeness.ts';
import { rarity } from './question.ts';
import { saturated, type Candidate } from './rank.ts';
import { areRivals } from './standing.ts';
import { RANK } from './tuning.ts';

/** How many results are reranked. Their fragments are fetched for display anyway. */
const LEADERS = 8;
const GRAM = 4;

export interface Reranked {
  ranked: Candidate[];
  /** Both rankers put the same ruling first. */
  agreed: boolean;
}

function gramScores(question: string, texts: string[], analyser: Analyser): number[] {
  const wordsOf = (text: string): string[] => analyser.words(text).map(({ folded }) => folded);
  const asked = new Set(wordsOf(question).flatMap((word) => grams(word, GRAM)));
  const all = texts.map(wordsOf);
  const shared = new Map(
    [...new Set(all.flat())].map((word) => [word, grams(word, GRAM).filter((gram) => asked.has(gram))]),
  );
  const found = all.map((words) =>
    groupBy(
      words.flatMap((word) => shared.get(word) ?? []),
      (gram) => gram,
    ),
  );
  const lengths = all.map((words) => words.reduce((sum, { length }) => sum + Math.max(1, length - 1), 0));
  const usualLength = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
  return found.map((own, at) => {
    const length = (lengths[at] ?? 0) / usualLength;
    let score = 0;
    for (const [gram, uses] of own)
      score +=
        rarity(found.filter((other) => other.has(gram)).length, all.length) * saturated(uses.length, length);
    return score;
  });
}

export async function rerank(
  question: string,
  candidates: Candidate[],
  analyser: Analyser,
): Promise<Reranked> {
  const leaders = candidates.slice(0, LEADERS);
  const fragments = await Promise.all(leaders.map(({ posting }) => posting.data()));
  const texts = fragments.map(({ meta, content }) =>
    [meta.title, meta.title, ...meta.asked, meta.verdict, content].join(' '),
  );
  const scores = gramScores(question, texts, analyser);
  const [bestByWords, bestByGrams] = [leaders[0]?.score || 1, Math.max(...scores) || 1];
  // Hidden text is not in the fragment, so a ruling that has some scores at least as it did with the first ranker.
  const shares = leaders.map(({ score }, at) =>
    Math.max((scores[at] ?? 0) / bestByGrams, fragments[at]?.meta.hides ? score / bestByWords : 0),
  );
  const rescored = leaders.map((leader, at) => ({
    ...leader,
    score: leader.score + RANK.grams * bestByWords * (shares[at] ?? 0),
  }));
  return {
    ranked: [...rescored.sort((a, b) => b.score - a.score), ...candidates.slice(LEADERS)],
    agreed: leaders.some((leader, at) => shares[at] === 1 && !areRivals(leader, leaders[0] ?? leader)),
  };
}
