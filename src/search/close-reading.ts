import { isNumber, type Analyser, type Word } from './analyser.ts';
import type { Candidate } from './score.ts';
import { BONUS, SURE, WORD } from './tuning.ts';
import { senses, type Concept, type Understood } from './understand.ts';

/** These are shown in any case, so their fragments cost nothing more. */
const READ_CLOSELY = 6;

/**
 * Compares the leaders' own questions with the one asked. That tells a ruling from its siblings, and an answer
 * from a ruling that only shares some words: `sure` is false if every leader is of that kind.
 */
export async function readClosely<Leader extends Candidate>(
  ranked: Leader[],
  { concepts, words }: Understood,
  analyser: Analyser,
): Promise<{ ranked: Leader[]; sure: boolean }> {
  const asked = senses(concepts, analyser);
  const askedPairs = new Set(framing(words));
  // A name or a few key words ask for any mention of them.
  const isLookUp =
    !words.some(({ filler }) => filler) || concepts.filter(({ term }) => !analyser.isWeak(term)).length === 1;

  function shareAsked(question: Word[]): number {
    let [shared, whole] = [0, 0];
    for (const { term, filler } of question) {
      const weight = filler ? 0 : analyser.isWeak(term) ? WORD.weak : 1;
      whole += weight;
      if (asked.has(analyser.sense(term))) shared += weight;
    }
    return shared / (whole || 1);
  }
  function bonus(question: Word[]): number {
    const alike = framing(question).filter((pair) => askedPairs.has(pair)).length;
    return BONUS.titleAsked * shareAsked(question) + BONUS.framing * Math.min(alike, 3);
  }

  const leaders = await Promise.all(
    ranked.slice(0, READ_CLOSELY).map(async (leader) => {
      const { meta } = await leader.posting.data();
      const questions = [meta.title, ...meta.asked].map(analyser.words);
      const score = leader.score * (1 + Math.max(...questions.map(bonus)));
      const sureness =
        score + SURE.evidence * leader.evidence + SURE.titleAsked * Math.max(...questions.map(shareAsked));
      const sure = leader.complete
        ? isLookUp || sureness >= SURE.enough
        : sureness >= SURE.enough && !namesAnother(analyser.terms(meta.title), concepts);
      return { ...leader, score, sure };
    }),
  );
  return {
    ranked: [...leaders.sort((a, b) => b.score - a.score), ...ranked.slice(READ_CLOSELY)],
    sure: leaders.some(({ sure }) => sure),
  };
}

/** Whether the title is about scenario 9, say, where the question is about scenario 7. */
function namesAnother(title: string[], concepts: Concept[]): boolean {
  return concepts.some(({ term, names }) => {
    const numbered = names && title.some((own, at) => own === names && isNumber(title[at + 1] ?? ''));
    return numbered && !title.includes(term);
  });
}

/** The filler that shapes a question: its first word, and pairs such as "how many". */
function framing(words: Word[]): string[] {
  return words.flatMap((word, at) => {
    const before = words[at - 1];
    if (!before) return word.filler ? [word.term] : [];
    return word.filler || before.filler ? [`${before.term} ${word.term}`] : [];
  });
}
