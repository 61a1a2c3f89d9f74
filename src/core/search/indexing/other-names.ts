import type { Game } from '../../content/types.ts';
import type { Analyser } from '../analyser.ts';

/** Given some terms in order, the other names of every keyword and glossary term that they mention. */
export type OtherNames = (terms: string[]) => string[][];

export function otherNamesIn(game: Game, analyser: Analyser): OtherNames {
  const byFirstTerm = new Map<string, { name: string[]; others: string[][] }[]>();
  const things = [
    ...game.keywords.map(({ name, synonyms }) => [name, ...synonyms]),
    ...game.glossary.map(({ term, aliases }) => [term, ...aliases]),
  ];
  for (const [written = '', ...synonyms] of things) {
    const name = analyser.terms(written);
    const others = [...synonyms, ...initials(written, analyser)].map(analyser.terms);
    if (!name[0] || others.length === 0) continue;
    const bucket = byFirstTerm.get(name[0]) ?? [];
    bucket.push({ name, others });
    byFirstTerm.set(name[0], bucket);
  }
  return (terms) =>
    terms.flatMap((term, at) =>
      (byFirstTerm.get(term) ?? [])
        .filter(({ name }) => name.every((part, offset) => terms[at + offset] === part))
        .flatMap(({ others }) => others),
    );
}

/** "Line of Sight" gives "los". Two letters would collide with too many real words. */
export function initials(name: string, analyser: Analyser): string[] {
  const letters = analyser.words(name).map(({ folded }) => folded[0]);
  const joined = letters.join('');
  return /^[a-z]{3,5}$/.test(joined) ? [joined] : [];
}
