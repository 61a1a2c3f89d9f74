import { groupBy } from '../group-by.ts';
import english from './en.json' with { type: 'json' };

export { english };

/** Every fixed word of the interface, in one language. */
export type Words = typeof english;

export interface WordTree {
  [key: string]: string | WordTree;
}

export function isPlural(entry: WordTree): entry is { one: string; other: string } {
  return Object.keys(entry).join() === 'one,other';
}

const COUNTS = Array.from({ length: 200 }, (_, count) => count);

/** The plural forms that whole numbers take in a language, each with the first numbers that take it. */
export function pluralForms(language: string): Map<string, number[]> {
  const rules = new Intl.PluralRules([language, 'en']);
  return groupBy(COUNTS, (count) => rules.select(count));
}
