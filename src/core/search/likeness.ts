/** Finds the site's words that a typed one may stand for. It is never replaced by them, only joined. */
import type { Analyser, Word } from './analyser.ts';
import { TRUST } from './tuning.ts';

/** Shorter words that are one letter apart are too often both real: "fleet" and "flee". */
const SHORTEST_ALIKE = 5;
/** Below this they may still be, as "house" and "horse" are, so the ruling is said to lack the word. */
const SHORTEST_SURE = 7;
const SHORTEST_PART = 4;
const LEAST_LIKENESS = 0.55;

export function grams(word: string, length: number): string[] {
  const padded = ` ${word} `;
  return Array.from({ length: Math.max(1, padded.length - length + 1) }, (_, at) =>
    padded.slice(at, at + length),
  );
}

/** The trust that one letter is wrong, missing or extra, or that two have changed places. */
function slip(typed: string, term: string): number {
  if (Math.abs(typed.length - term.length) > 1) return 0;
  const shorter = Math.min(typed.length, term.length);
  let [start, end] = [0, 0];
  while (start < shorter && typed[start] === term[start]) start++;
  while (start + end < shorter && typed.at(-1 - end) === term.at(-1 - end)) end++;
  const [wrong, right] = [typed.slice(start, typed.length - end), term.slice(start, term.length - end)];
  if (wrong.length === 2 && right === wrong.charAt(1) + wrong.charAt(0))
    return shorter >= SHORTEST_PART ? TRUST.slip : 0;
  if (wrong.length > 1 || right.length > 1) return 0;
  if (shorter >= SHORTEST_SURE) return TRUST.slip;
  // Words that rhyme differ in their first letter alone.
  return shorter >= SHORTEST_ALIKE && start > 0 ? TRUST.alike : 0;
}

function isPartOf(part: string, compound: string): boolean {
  return part.length >= SHORTEST_PART && compound.length >= part.length + 3 && compound.includes(part);
}

/** From 0 to 1. Only a word that the site lacks can be a slip of the finger. */
export function likenessTo(
  { term: typed, folded }: Word,
  isKnown: boolean,
  { terms }: Analyser,
): (term: string) => number {
  const own = grams(typed, 3).map((gram) => gram.trim());
  const [opening = '', closing = ''] = [own.shift(), own.pop()];
  // A double letter typed once may change the stem by more than that: "riging" gives "rige", and "rigging" "rig".
  const doubled =
    folded.length > SHORTEST_ALIKE
      ? Array.from(folded, (_, at) => folded.slice(0, at + 1) + folded.slice(at))
      : [];
  const respelt = new Set(isKnown ? [] : terms(doubled.slice(1, -1).join(' ')));
  return (term) => {
    const slipped = respelt.has(term) ? TRUST.slip : isKnown ? 0 : slip(typed, term);
    if (slipped > 0) return slipped;
    let shared = Number(term.startsWith(opening)) + Number(term.endsWith(closing));
    for (const gram of own) if (term.includes(gram)) shared++;
    if (shared < 2) return 0;
    const alike = (2 * shared) / (typed.length + term.length);
    const counts = alike >= LEAST_LIKENESS && Math.min(typed.length, term.length) >= SHORTEST_ALIKE;
    return Math.max(
      counts ? Math.min(alike, TRUST.alike) : 0,
      isPartOf(typed, term) || isPartOf(term, folded) ? TRUST.part : 0,
    );
  };
}
