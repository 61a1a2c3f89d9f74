/** Fuzzy matching: scores indexed terms as alternatives to a typed word, which is still searched as typed. */
import type { Analyser, Word } from './analyser.ts';
import { TRUST } from './tuning.ts';

/** Minimum length for a one-letter difference to match. Shorter pairs are often both real: "fleet", "flee". */
const SHORTEST_ALIKE = 5;
/** Minimum length for it to count as a typo. Below it ("house", "horse") the word is reported as missing. */
const SHORTEST_SURE = 7;
const SHORTEST_PART = 4;
const LEAST_LIKENESS = 0.55;

export function grams(word: string, length: number): string[] {
  const padded = ` ${word} `;
  return Array.from({ length: Math.max(1, padded.length - length + 1) }, (_, at) =>
    padded.slice(at, at + length),
  );
}

/** The weight of a match with one letter wrong, missing or extra, or two swapped. Otherwise 0. */
function typo(typed: string, term: string): number {
  if (Math.abs(typed.length - term.length) > 1) return 0;
  const shorter = Math.min(typed.length, term.length);
  let [start, end] = [0, 0];
  while (start < shorter && typed[start] === term[start]) start++;
  while (start + end < shorter && typed.at(-1 - end) === term.at(-1 - end)) end++;
  const [wrong, right] = [typed.slice(start, typed.length - end), term.slice(start, term.length - end)];
  if (wrong.length === 2 && right === wrong.charAt(1) + wrong.charAt(0))
    return shorter >= SHORTEST_PART ? TRUST.typo : 0;
  if (wrong.length > 1 || right.length > 1) return 0;
  if (shorter >= SHORTEST_SURE) return TRUST.typo;
  // A different first letter suggests a rhyming word, not a typo.
  return shorter >= SHORTEST_ALIKE && start > 0 ? TRUST.alike : 0;
}

function isPartOf(part: string, compound: string): boolean {
  return part.length >= SHORTEST_PART && compound.length >= part.length + 3 && compound.includes(part);
}

/** Returns a similarity function, from 0 to 1. Only a word that is not in the index is treated as a typo. */
export function likenessTo(
  { term: typed, folded }: Word,
  isKnown: boolean,
  { terms }: Analyser,
): (term: string) => number {
  const own = grams(typed, 3).map((gram) => gram.trim());
  const [opening = '', closing = ''] = [own.shift(), own.pop()];
  // Try doubling each letter, since that typo can change the stem: "riging" gives "rige", but "rigging" "rig".
  const doubled =
    folded.length > SHORTEST_ALIKE
      ? Array.from(folded, (_, at) => folded.slice(0, at + 1) + folded.slice(at))
      : [];
  const respelt = new Set(isKnown ? [] : terms(doubled.slice(1, -1).join(' ')));
  return (term) => {
    const asTypo = respelt.has(term) ? TRUST.typo : isKnown ? 0 : typo(typed, term);
    if (asTypo > 0) return asTypo;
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
