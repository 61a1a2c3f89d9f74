import type { Language } from './language/language.ts';

export interface Word {
  /** Lower case, without accents, apostrophes or leading zeros. */
  folded: string;
  /** What it is indexed under. */
  term: string;
  isStopWord: boolean;
  start: number;
  end: number;
}

/** Splits text into words and stems them into terms. The index and the query use the same one. */
export interface Analyser {
  words(text: string): Word[];
  /** The terms of a text, without its stop words. */
  terms(text: string): string[];
  isWeak(term: string): boolean;
  /** A term's group of synonyms, itself included. The first stands for the group. */
  groupOf(term: string): string[] | undefined;
}

/** Writing systems with no spaces to split on: each character is a word, and ranking rewards adjacent ones. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
const LETTERS = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`;
/** "12.4" is one word, and so is "re-roll". */
const WORD = new RegExp(
  String.raw`[${UNSPACED}]|\d+(?:\.\d+)+|(?:\bre[- ‑](?=\p{L}{3}))?${LETTERS}(?:['’]${LETTERS})?`,
  'giu',
);
/** Strips the English possessive (ship's) and the French or Italian elided article (l'attaque). */
const CLITIC = /['’]s$|^(?:\p{L}|qu|[dn]ell|all|un)['’](?=\p{L}{3})/u;
const WITHOUT_DECOMPOSITION: Record<string, string> = {
  ß: 'ss',
  ł: 'l',
  ø: 'o',
  æ: 'ae',
  œ: 'oe',
  đ: 'd',
  ı: 'i',
};
const LONGEST_WORD = 40;
const LIST_GAP = /^[\s,&/#-]*$/;
export const RULE_NUMBER = /^\d+\.\d/;

/** `numbered` lists terms that join the number after them: with "scenario", "scenario 7" gives `scenario#7`. */
export function createAnalyser(language: Language, numbered: readonly string[] = []): Analyser {
  const { stemmer = (word) => word, stopwords = [] } = language;
  const stem = (word: string): string => fold(stemmer(word));
  const stopWords = new Set(['', ...stopwords.map(fold)]);
  const weak = new Set(language.weak?.map(stem));
  const groups = new Map<string, string[]>();
  for (const synonyms of language.synonyms ?? []) {
    const group = synonyms.map(stem).filter((term) => !groups.has(term));
    for (const term of group) groups.set(term, group);
  }

  const seen = new Map<string, Omit<Word, 'start' | 'end'>>();
  function read(written: string): Omit<Word, 'start' | 'end'> {
    let word = seen.get(written);
    if (!word) {
      const bare = written
        .toLowerCase()
        .replace(CLITIC, '')
        .replace(/['’ ‑-]|^0+(?=\d+$)/g, '')
        .slice(0, LONGEST_WORD);
      const folded = fold(bare);
      seen.set(written, (word = { folded, term: stem(bare.normalize()), isStopWord: stopWords.has(folded) }));
    }
    return word;
  }

  function words(text: string): Word[] {
    let [thing, end] = ['', 0];
    return Array.from(text.matchAll(WORD), ({ 0: written, index }) => {
      const word = { ...read(written), start: index, end: index + written.length };
      // In "Scenarios 3, 5 and 7" every number is a scenario's; in "Scenario 9: 2 players" only the first is.
      if (!LIST_GAP.test(text.slice(end, index))) thing = '';
      if (thing && isNumber(word.term)) word.term = `${thing}#${word.term}`;
      else if (word.folded !== 'and') thing = numbered.includes(word.term) ? word.term : '';
      end = word.end;
      return word;
    });
  }

  return {
    words,
    terms: (text) => words(text).flatMap((word) => (word.isStopWord ? [] : [word.term])),
    isWeak: (term) => weak.has(term),
    groupOf: (term) => groups.get(term),
  };
}

export function isNumber(term: string): boolean {
  return /^\d+$/.test(term);
}

/** A single term for a name made only of stop words, such as the card "I Am It", so that it can be found. */
export function nameTerm(words: Word[]): string {
  return `#${words.map(({ folded }) => folded).join('')}`;
}

function fold(written: string): string {
  return written
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, '')
    .replace(/[ßłøæœđı]/g, (letter) => WITHOUT_DECOMPOSITION[letter] ?? letter)
    .normalize('NFC');
}
