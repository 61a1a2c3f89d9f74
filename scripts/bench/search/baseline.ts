// The plain search that ours has to beat: BM25 over character 4-grams.
const K1 = 1.2;
const B = 0.75;
const GRAM = 4;

/** Takes texts by id. Gives a search for the ids that share a 4-gram with the query, best first. */
export function fourGramSearch(texts: ReadonlyMap<string, string>): (query: string) => string[] {
  const documents = [...texts].map(([id, text]) => {
    const all = grams(text);
    const counts = new Map<string, number>();
    for (const gram of all) counts.set(gram, (counts.get(gram) ?? 0) + 1);
    return { id, counts, length: all.length };
  });
  const meanLength = documents.reduce((total, { length }) => total + length, 0) / documents.length;

  return (query) => {
    const scores = new Map<string, number>();
    for (const gram of new Set(grams(query))) {
      const holders = documents.filter(({ counts }) => counts.has(gram));
      const idf = Math.log(1 + (documents.length - holders.length + 0.5) / (holders.length + 0.5));
      for (const { id, counts, length } of holders) {
        const count = counts.get(gram) ?? 0;
        const weight = (count * (K1 + 1)) / (count + K1 * (1 - B + (B * length) / meanLength));
        scores.set(id, (scores.get(id) ?? 0) + idf * weight);
      }
    }
    return [...scores].sort(([, a], [, b]) => b - a).map(([id]) => id);
  };
}

/** Each word has a space on either side. A word of one letter is one short gram. */
function grams(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words
    .map((word) => ` ${word} `)
    .flatMap((word) =>
      Array.from({ length: Math.max(1, word.length - GRAM + 1) }, (_, at) => word.slice(at, at + GRAM)),
    );
}
