// What the build writes and the browser reads.
import type { Analyser } from './analyser.ts';
import type { Hit } from './types.ts';

export const FOLDER = 'pagefind/';
export const MANIFEST = 'casebook.json';
/** A language that Pagefind has no stemmer for, so that it leaves our terms as they are. */
export const INDEX_LANGUAGE = 'zz';

export interface Manifest {
  /** A hash of everything indexed. */
  version: string;
  language: string;
  /** Free pages count too. */
  rulings: number;
  /** How many terms a ruling has, on average. */
  usualLength: number;
  /** Terms that name a thing with the number after them: "scenario" of "scenario 7". */
  numbered: string[];
  /** How many files each table is split into. */
  shards: Record<'rows' | 'words' | 'glossary', number>;
}

/** Where each field ends in a record. Pagefind reports a match's position, and so its field. The body follows. */
export const FIELD_ENDS = { title: 32, names: 56, asked: 104, verdict: 136, tags: 168 } as const;

/** What a result shows, kept in its Pagefind fragment. */
export type Card = Omit<Hit, 'title' | 'verdict' | 'excerpt' | 'lacks'> & {
  title: string;
  verdict: string;
  asked: string[];
  /** Some of its indexed text is not in its fragment. */
  hides?: true | undefined;
};
export type PageCard = Pick<Card, 'id' | 'title'>;

/** A ruling as filters and ordering need it. Game, keywords and phases are numbers of labels. */
export type Row = [game: number, keywords: number[], phases: number[], length: number, standing?: Standing];
/** In a free page's row. */
export const NO_GAME = -1;
/** Only for a ruling that is not simply in force. `under` holds Pagefind's ids. */
export interface Standing {
  withdrawn: boolean;
  under: string[];
}
export type Label = [id: string, name: string];
export const LABELS_PER_FILE = 200;

export type Table = keyof Manifest['shards'] | 'labels';
/** The site's terms, in order with spaces between, grouped by how many rulings have them. */
export type WordTable = [rulings: number, terms: string][];

export function tablePath(version: string, table: Table, shard: number): string {
  return `tables/${version}/${table}-${shard}.json`;
}

export function shardOf(key: string, shards: number): number {
  let hash = 0;
  for (const character of key) hash = (hash * 31 + (character.codePointAt(0) ?? 0)) % 1_000_003;
  return hash % shards;
}

/** The first file of words has the most used. The rest are filed by first letter, which a typo seldom changes. */
export function rareWordShard(term: string, shards: number): number {
  return shards > 1 ? 1 + shardOf(term.slice(0, 1), shards - 1) : 0;
}

// Pagefind matches by prefix and splits at digits, so a token is all a to z, with q as its escape and qz as its end.
function spell(term: string): string {
  return `${term.replace(/[^a-pr-z]/gu, (character) => `q${inLetters(character)}x`)}qz`;
}

function inLetters(character: string): string {
  const hex = (character.codePointAt(0) ?? 0).toString(16);
  return hex.replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 16)));
}

/** The prefix shared by a term's synonyms: one look-up, and one file, finds them all. */
export function groupToken([first = '']: string[]): string {
  return `${spell(first).slice(0, -1)}y`;
}

export function token(term: string, analyser: Analyser): string {
  const group = analyser.groupOf(term);
  return (group ? groupToken(group) : '') + spell(term);
}

/** Carried by every ruling that supersedes or overrides another. */
export const SUCCESSOR_TOKEN = 'qwsuccessor';
