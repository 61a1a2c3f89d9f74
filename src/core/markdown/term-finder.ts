/** A glossary term and the ways in which it is written. */
export interface TermForms {
  id: string;
  forms: string[];
}

export interface TermMatch {
  id: string;
  start: number;
  end: number;
}

const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** Finds terms in a text, longest first, in time that does not grow with the glossary. */
export function termFinder(terms: readonly TermForms[]): (text: string) => TermMatch[] {
  const idByPhrase = new Map<string, string>();
  const firstWords = new Set<string | undefined>();
  let longest = 0;
  for (const { id, forms } of terms) {
    for (const form of forms) {
      const words = form.match(WORD) ?? [];
      const phrase = words.join(' ');
      // An abbreviation keeps its case, so that "BA" does not claim the word "ba".
      idByPhrase.set(phrase === phrase.toUpperCase() ? phrase : phrase.toLowerCase(), id);
      firstWords.add(words[0]?.toLowerCase());
      longest = Math.max(longest, words.length);
    }
  }
  const lookUp = (phrase: string): string | undefined =>
    idByPhrase.get(phrase) ?? idByPhrase.get(phrase.toLowerCase());

  return (text) => {
    const words = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
      word: word.toLowerCase(),
      start: index,
      end: index + word.length,
    }));
    const matches: TermMatch[] = [];
    for (const [at, { word, start }] of words.entries()) {
      if (!firstWords.has(word) && !firstWords.has(word.slice(0, -1))) continue;
      if (start < (matches.at(-1)?.end ?? 0)) continue;
      for (const { end } of words.slice(at, at + longest).reverse()) {
        const phrase = text.slice(start, end).replace(/[\s'’-]+/g, ' ');
        const id = lookUp(phrase) ?? lookUp(phrase.replace(/s$/, ''));
        if (id === undefined) continue;
        matches.push({ id, start, end });
        break;
      }
    }
    return matches;
  };
}
