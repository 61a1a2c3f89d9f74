import type { Phase } from './schema/game.ts';
import { slugify } from '../slug.ts';

/** The id meant by `slug` or `game/slug`, written in a file of `game`. */
export function rulingId(reference: string, game: string): string {
  const id = reference.normalize('NFC').replace(/^\/|\/$/g, '');
  return id.includes('/') ? id : `${game}/${id}`;
}

/** Titles and terms match in any letter case, with either kind of quotes, and with or without a last "?". */
export function foldedTitle(name: string): string {
  const plain = name.normalize('NFC').toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  return plain.replace(/\s+/g, ' ').replace(/ ?[?.]$/, '');
}

/** A ruling may give a phase by its id or its name, in any letter case. */
export function findPhase(phases: readonly Phase[], written: string): Phase | undefined {
  const slug = slugify(written);
  return (
    phases.find(({ id }) => id === written) ??
    phases.find(({ id, name }) => slug === id || slug === slugify(name))
  );
}

/** A keyword's or term's part of an address. Names with no letters or digits are spelt in code points. */
export function nameId(name: string): string {
  const spelt = (): string => [...name].map((letter) => letter.codePointAt(0)?.toString(16)).join('-');
  // "+1 to hit" and "-1 to hit" are different keywords.
  const signed = name.replace(/\+/g, ' plus ').replace(/(?<![\p{L}\p{M}\p{N}])[-−–](?=\d)/gu, ' minus ');
  return slugify(signed) || slugify(spelt());
}

/** Symbols that tell names apart, as in "C#" or "⚔️", though `nameId` drops them. */
const SYMBOL = /(?![+−™®©])[\p{So}\p{Sc}\p{Sm}#*%]\p{Variation_Selector}?/gu;

/** The same for two spellings of one name, and different for two names. */
export function nameKey(name: string): string {
  return nameId(name.replace(SYMBOL, (symbol) => ` u${symbol.codePointAt(0)?.toString(16)} `));
}

/**
 * Gives the id of any of `names`. That is its `nameId`, unless it shares that with another name: then the one
 * with no symbols (or else the first by code point) keeps it, and the rest spell theirs out.
 */
export function idsAmong(names: Iterable<string>): (name: string) => string {
  const all = [...new Set(names)].map((name) => ({ name, id: nameId(name), key: nameKey(name) }));
  const owners = new Map<string, string>();
  for (const { id, key } of all) {
    const owner = owners.get(id) ?? key;
    owners.set(id, key === id || (owner !== id && key < owner) ? key : owner);
  }
  const ids = new Map(all.map(({ name, id, key }) => [name, owners.get(id) === key ? id : key]));
  return (name) => ids.get(name) ?? nameId(name);
}
