// What a no-code components come to once checked. Plain data: it survives JSON.
// An empty title, row label or column label stands for the usual one in the site's language.
import type { Option } from '../input-types.ts';

/** How a pool is read. Faces are counted from 1, named ones in the order written. */
export interface PoolReading {
  /** The lowest face that hits, or each face that does. */
  readonly hit: number | readonly number[];
  readonly double: readonly number[];
  readonly rerolls: number;
  readonly need: number;
}

export interface DicePoolSpec extends PoolReading {
  readonly kind: 'dice-pool';
  readonly title: string;
  readonly dice: number;
  /** What each side shows. */
  readonly faces: readonly string[];
  /** Only what it reads differently. */
  readonly rival?: Partial<PoolReading> & { readonly label: string; readonly extraDice: number };
}

/** Whole numbers, both ends included. An open end is `LARGEST_KEY` or its negative. */
export type Span = readonly [from: number, to: number];

export const LARGEST_KEY = 99_999;

export interface LookupRow extends Option {
  /** On every row, or on none. */
  readonly span?: Span | undefined;
  readonly cells: readonly string[];
}

export interface TableRoll {
  readonly text: string;
  readonly dice: number;
  readonly sides: number;
  readonly plus: number;
}

export interface LookupSpec {
  readonly kind: 'lookup';
  readonly title: string;
  readonly rowLabel: string;
  /** What the columns are, in a two-way table. */
  readonly columnLabel?: string | undefined;
  readonly columns: readonly Option[];
  readonly rows: readonly LookupRow[];
  readonly roll?: TableRoll | undefined;
}

export interface ChecklistSpec {
  readonly kind: 'checklist';
  readonly title: string;
  readonly need: 'all' | 'any';
  readonly pass: string;
  readonly fail: string;
  readonly items: readonly (Option & { readonly ticked: boolean })[];
}

export type NoCodeSpec = DicePoolSpec | LookupSpec | ChecklistSpec;

/** A widget that a ruling holds: a bundled one's id, or a no-code spec. */
export type WidgetRef = string | NoCodeSpec;
