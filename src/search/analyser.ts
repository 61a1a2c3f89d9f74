import { english } from './language/english.ts';
import type { Language } from './language/language.ts';
import { german, plain, polish } from './language/others.ts';

export interface Word {
  /** Lower case, without accents, punctuation or leading zeros. */
  folded: string;
  /** What it is indexed under. */
  term: string;
  filler: boolean;
  start: number;
  end: number;
}

/** Reads text into terms. The index and the query go through the same one. */
export interface Analyser {
  words(text: string): Word[];
  /** The terms of a text, less its filler. */
  terms(text: string): string[];
  stem(folded: string): string;
  isWeak(term: string): boolean;
  /** Whether its ending makes it a verb or an adverb. */
  describes(folded: string): boolean;
  /** The term that stands for its group of synonyms. */
  groupOf(term: string): string | undefined;
  /** The same for a term and its synonyms. */
  sense(term: string): string;
}

const LANGUAGES: Record<string, Language> = { en: english, de: german, pl: polish };

/** Scripts without spaces or endings to go by: each character is a word, and adjacency does the rest. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
const LETTERS = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`;
const WORD = String.raw`[${UNSPACED}]|${LETTERS}(?:['’]${LETTERS})?`;
const ANY_WORD = new RegExp(WORD, 'gu');
const ENGLISH_WORD = new RegExp(String.raw`(?:\bre[- ‑](?=\p{L}{3}))?(?:${WORD})`, 'giu');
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

export function createAnalyser(languageTag: string): Analyser {
  const language = LANGUAGES[languageTag.toLowerCase().split('-')[0] ?? ''] ?? plain;
  const isEnglish = language === english;
  const stem = (folded: string): string => language.stem(folded);
  const weak = new Set(language.weak.map(stem));
  const groups = new Map<string, string>();
  for (const group of language.synonyms.map((words) => words.map(stem))) {
    for (const term of group) if (!groups.has(term)) groups.set(term, group[0] ?? term);
  }

  const seen = new Map<string, { folded: string; term: string }>();
  function read(written: string): { folded: string; term: string } {
    let word = seen.get(written);
    if (!word) {
      // An apostrophe ends an English word (ship's) and begins a French or Italian one (l'attaque).
      const folded = fold(written.replace(isEnglish ? /['’]s$/i : /^\p{L}['’]/u, ''));
      seen.set(written, (word = { folded, term: stem(folded) }));
    }
    return word;
  }

  function words(text: string): Word[] {
    return Array.from(text.matchAll(isEnglish ? ENGLISH_WORD : ANY_WORD), ({ 0: written, index }) => {
      const { folded, term } = read(written);
      const filler = folded === '' || language.filler.has(folded);
      return { folded, term, filler, start: index, end: index + written.length };
    });
  }

  return {
    words,
    terms: (text) => words(text).flatMap(({ term, filler }) => (filler ? [] : [term])),
    stem,
    isWeak: (term) => weak.has(term),
    describes: (folded) => isEnglish && /...(ed|ly)$/.test(folded),
    groupOf: (term) => groups.get(term),
    sense: (term) => groups.get(term) ?? term,
  };
}

export function isNumber(term: string): boolean {
  return /^\d+$/.test(term);
}

function fold(written: string): string {
  return written
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’ ‐-]/g, '')
    .replace(/[ßłøæœđı]/g, (letter) => WITHOUT_DECOMPOSITION[letter] ?? letter)
    .replace(/^0+(?=\d+$)/, '')
    .normalize('NFC')
    .slice(0, LONGEST_WORD);
}
