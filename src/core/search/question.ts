/** Parses a query into concepts: one for each significant word, with the indexed terms that may match it. */
import { nameTerm, RULE_NUMBER, type Analyser, type Word } from './analyser.ts';
import { groupToken, token } from './format.ts';
import { likenessTo } from './likeness.ts';
import type { Index, Vocabulary } from './open-index.ts';
import { RANK, TRUST } from './tuning.ts';

/** One look-up: the word as typed, its synonyms, or a word like it. */
export interface Reading {
  terms: string[];
  token: string;
  trust: number;
  /** About how many rulings match. */
  rulings: number;
}

export interface Concept {
  typed: string;
  term: string;
  /** Inverse document frequency. A word that is not in the index lowers every ruling's share of the query. */
  weight: number;
  readings: Reading[];
  /** The offset in the query of the quoted phrase that contains it, if any. */
  phrase?: number | undefined;
}

export const LONGEST_QUERY = 400;
const MOST_WORDS = 24;
const MOST_ALIKE = { known: 2, unknown: 3 };
const MOST_SUBRULES = 8;
const LONGEST_NAME = 5;

export function rarity(rulings: number, size: number): number {
  return Math.log(1 + (Math.max(size - rulings, 0) + 0.5) / (rulings + 0.5));
}

function alikeTo(
  word: Word,
  unfinished: boolean,
  vocabulary: Vocabulary,
  analyser: Analyser,
): [term: string, trust: number][] {
  const { term, folded } = word;
  const isKnown = vocabulary.has(term);
  if (RULE_NUMBER.test(term))
    return vocabulary.terms
      .filter((other) => other.startsWith(`${term}.`))
      .slice(0, MOST_SUBRULES)
      .map((other) => [other, TRUST.typo]);
  if (/[\d#]/.test(term) || folded.length < (unfinished ? 2 : 4)) return [];
  const likeness = likenessTo(word, isKnown, analyser);
  // Prefixes match mid-query too ("prox mine"), but only for unknown words: "mast" must not match "master".
  const completion = unfinished ? TRUST.completion : TRUST.alike;
  const completes = (other: string): boolean => !isKnown && other.startsWith(folded);
  const found: [string, number][] = [];
  for (const other of vocabulary.terms) {
    const trust = completes(other) ? completion : word.isStopWord ? 0 : likeness(other);
    if (trust > 0 && other !== term && !other.includes('#')) found.push([other, trust]);
  }
  const uses = (other: string): number => vocabulary.get(other) ?? 0;
  return found
    .sort((a, b) => b[1] - a[1] || uses(b[0]) - uses(a[0]))
    .slice(0, isKnown ? MOST_ALIKE.known : MOST_ALIKE.unknown);
}

function readingsOf(word: Word, unfinished: boolean, vocabulary: Vocabulary, analyser: Analyser): Reading[] {
  const reading = (terms: string[], own: string, trust: number): Reading => ({
    terms,
    token: own,
    trust,
    rulings: terms.reduce((sum, term) => sum + (vocabulary.get(term) ?? 0), 0),
  });
  const group = analyser.groupOf(word.term);
  const exact = reading([word.term], token(word.term, analyser), 1);
  const synonyms = group ? [reading(group, groupToken(group), TRUST.synonym)] : [];
  // Words on the language's own lists are spelt correctly, so they get no fuzzy matches.
  const alike = group || analyser.isWeak(word.term) ? [] : alikeTo(word, unfinished, vocabulary, analyser);
  return [
    exact,
    ...synonyms.filter(({ rulings }) => rulings > exact.rulings),
    ...alike.map(([term, trust]) => reading([term], token(term, analyser), trust)),
  ].filter(({ rulings }) => rulings > 0);
}

/** Drops stop words, except a run of them that is an indexed name, which becomes one word. */
function meantWords(words: Word[], text: string, vocabulary: Vocabulary): Word[] {
  const onlyStopWords = words.every(({ isStopWord }) => isStopWord);
  const meant = words.flatMap((word, at) => {
    if (!word.isStopWord) return word;
    const fewest = onlyStopWords || (at > 0 && /\p{Lu}./u.test(text.slice(word.start, word.end))) ? 1 : 2;
    for (let length = LONGEST_NAME; length >= fewest; length--) {
      const name = words.slice(at, at + length);
      if (name.length === length && vocabulary.has(nameTerm(name)))
        return { ...word, term: nameTerm(name), end: name.at(-1)?.end ?? word.end };
    }
    return [];
  });
  // A lone stop word may be the start of a longer word: "can" of "cannon".
  return meant.length === 0 && words.length === 1 ? words : meant.slice(0, MOST_WORDS);
}

export async function conceptsOf(question: string, index: Index): Promise<Concept[]> {
  const text = question.slice(0, LONGEST_QUERY);
  const quotes = [...text.matchAll(/["“„][^"“”]+["”“]/g)];
  const words = index.analyser.words(text);
  const vocabulary = await index.vocabulary(
    words.flatMap(({ term, isStopWord }) => (isStopWord ? [] : term)),
  );
  const concepts = meantWords(words, text, vocabulary).map((word): Concept => {
    const { term, start, end } = word;
    const phrase = quotes.find(({ 0: quote, index: at }) => start > at && end < at + quote.length)?.index;
    const all = readingsOf(word, end === text.length, vocabulary, index.analyser);
    const readings = phrase === undefined ? all : all.filter(({ trust }) => trust === 1);
    const weight =
      rarity(readings[0]?.rulings ?? 1, index.size) * (index.analyser.isWeak(term) ? RANK.weak : 1);
    return { typed: text.slice(start, end), term, weight, readings, phrase };
  });
  return concepts.filter(
    ({ term, phrase }, at) =>
      phrase !== undefined || concepts.findIndex((other) => other.term === term) === at,
  );
}
