import type { Ruling } from '../../content/types.ts';
import { isNumber, type Analyser } from '../analyser.ts';

/** Minimum count of distinct numbers after a term. It is above six, so that "roll 6" is not taken for a name. */
const NUMBERED_FROM = 10;
const MOST_NUMBERED = 50;

/** The terms that titles follow with many different numbers, such as "scenario" and "item". */
export function numberedTerms(rulings: readonly Ruling[], analyser: Analyser): string[] {
  const numbers = new Map<string, Set<string>>();
  for (const { title } of rulings) {
    analyser.words(title).forEach(({ folded: term }, at, words) => {
      const before = words[at - 1];
      if (!before || before.isStopWord || isNumber(before.term) || !isNumber(term)) return;
      numbers.set(before.term, (numbers.get(before.term) ?? new Set<string>()).add(term));
    });
  }
  return [...numbers]
    .filter(([, { size }]) => size >= NUMBERED_FROM)
    .sort((a, b) => b[1].size - a[1].size)
    .slice(0, MOST_NUMBERED)
    .map(([term]) => term);
}
