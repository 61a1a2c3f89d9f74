import type { Authority } from '../model/schema/game.ts';
import type { PageAccent } from '../model/theme.ts';
import type { Status } from '../model/schema/ruling.ts';

export const FILTERS = ['game', 'keyword', 'phase'] as const;
export type FilterName = (typeof FILTERS)[number];

/** What was typed, and the id chosen in each filter. An empty string is no choice. */
export type Query = Record<'q' | FilterName, string>;

/** A text in pieces, so that matches can be marked without anything being read as HTML. */
export type Marked = { text: string; matched: boolean }[];

export interface Hit {
  /** `<game>/<slug>` */
  id: string;
  title: Marked;
  verdict: Marked;
  /** A few words of the body, where the match is there and not in the title or verdict. */
  excerpt?: Marked | undefined;
  game: { name: string; accent: PageAccent };
  authority: Authority;
  status: Status;
  edition?: string | undefined;
  /** A house rule overrides it. */
  overridden: boolean;
  /** It awaits review. */
  unchecked?: true | undefined;
  /** Its place among the spoilers that have the same label. */
  namesake?: { number: number; count: number } | undefined;
}

export interface Definition {
  game: { id: string; name: string; accent: PageAccent };
  /** Its anchor on the glossary page. */
  id: string;
  term: string;
  definition: string;
}

export interface FilterChoice {
  id: string;
  name: string;
  count: number;
}

export interface Found {
  /** The best answers, best first. Empty when no ruling answers the question. */
  hits: Hit[];
  /** How many answers there are in all. */
  total: number;
  /** Rulings that touch on the question without answering it. Given only when there are no hits. */
  nearMisses: Hit[];
  /** Glossary terms that the query asks about. */
  definitions: Definition[];
  /** The query as it was understood, where a typo was corrected. */
  corrected?: string | undefined;
  /** For each filter, its choices and how many answers each would give, the other filters being as they are. */
  choices: Record<FilterName, FilterChoice[]>;
}

export interface SearchEngine {
  /** Rejects if the index cannot be loaded. Calling it again tries again. */
  search(query: Query, most: number): Promise<Found>;
}
