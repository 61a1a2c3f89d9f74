import { distance } from 'fastest-levenshtein';
import words from '#words/problems';
import { fill } from './words/phrases.ts';

const MOST_LISTED = 12;

/** The candidate that `word` is most likely a slip for, if any is near enough. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) >= bestDistance) continue;
    const edits = distance(typed, candidate.toLowerCase());
    if (edits < bestDistance && edits < typed.length) [best, bestDistance] = [candidate, edits];
  }
  return best;
}

/** A hint for an unknown name: the likely one, or else the choices, then `otherwise`. */
export function didYouMean(word: string, candidates: Iterable<string>, otherwise = ''): string {
  const choices = [...candidates];
  const guess = nearest(word, choices);
  if (guess) return fill(words.didYouMean, { guess });
  const listed =
    choices.length > 0 && choices.length <= MOST_LISTED
      ? fill(words.useOneOf, { choices: choices.join(', ') })
      : '';
  return `${listed} ${otherwise}`.trim() || words.correctIt;
}
