/** The exports of a language's modules, named as in Orama's packages. Words are in lower case. */
export interface Language {
  stemmer?: (word: string) => string;
  /** Words that are neither indexed nor looked up. */
  stopwords?: readonly string[];
  /** Words that count for little, and that an answer need not have. */
  weak?: string[];
  /** Words that players use for one another. A word belongs to the first group that names it. */
  synonyms?: string[][];
}

export function list(words: string): string[] {
  return words.trim().split(/\s+/);
}
