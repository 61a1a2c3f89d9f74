// The files that the edit form reads. Only the form fetches them.
import type { GameFile } from '../schema/game.ts';

export const EDIT_DATA = '/edit/data/';

export const editRoutes = {
  game: (game: string): string => `${EDIT_DATA}${game}.json`,
  questions: (game: string): string => `${EDIT_DATA}${game}.questions.json`,
  shard: (game: string, shard: number): string => `${EDIT_DATA}${game}.${shard}.json`,
  /** `Past['moved']`, fetched only when an id is not found. */
  moved: (): string => `${EDIT_DATA}former.ids.json`,
};

export interface EditableGame {
  id: string;
  /** Its game.yaml, with every keyword that is listed there or in use. */
  file: GameFile;
  rulings: ListedRuling[];
  /** Slugs that redirect or were removed, which a new ruling must not take. */
  retired: string[];
  /** Every widget that an entry may name, and those that this game's rulings use. */
  widgets: { known: string[]; used: string[] };
}

export interface ListedRuling {
  slug: string;
  shard: number;
  /** Its `parent`, `supersedes` and `overrides`, if it has any. */
  chains?: Record<string, string[]>;
}

/** Fetched only when someone looks for a ruling. A spoiler is listed by its label. */
export type Questions = [slug: string, title: string][];

export interface EditableFile {
  /** Its path in the content folder. */
  path: string;
  /** With its own line ends and byte order mark, and without its review notes. */
  source: string;
  images: string[];
}

/** Files by slug. */
export type Shard = Record<string, EditableFile>;
