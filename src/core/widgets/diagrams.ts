import type { Point, Values } from './input-types.ts';
import type { MarkedDie, Tone } from './marks.ts';

/** Rolls a die: a number from 1 to `sides`. The view supplies it, so that widgets stay pure. */
export type Roll = (sides: number) => number;

/** What a tap does: new values for some inputs, given outright or rolled for. */
export type Change<V = Values> = Partial<V> | ((roll: Roll) => Partial<V>);

export interface Tag {
  readonly text: string;
  readonly tone?: Tone;
}

export interface Action<V = Values> {
  readonly label: string;
  /** Left out, the button is disabled. */
  readonly set?: Change<V> | undefined;
}

interface Frame<V> {
  readonly title: string;
  /** How to read or operate it. */
  readonly caption?: string;
  readonly legend?: readonly Tag[];
  /** Buttons under the diagram. */
  readonly actions?: readonly Action<V>[];
}

export interface Piece extends Point {
  /** Its full name, for screen readers. */
  readonly label: string;
  /** One or two characters drawn on it. */
  readonly text?: string;
  /** Drawn in place of the text: an SVG path on a 24 × 24 square. */
  readonly icon?: string;
  /** Own pieces are round, enemies square, and the rest diamonds. */
  readonly side: 'own' | 'enemy' | 'neutral';
  /** Degrees clockwise from up. */
  readonly facing?: number;
  /** An outline: where it was, or would be. */
  readonly ghost?: boolean;
}

export interface Cell<V = Values> {
  /** What the cell is, or what a tap does, for screen readers. */
  readonly label?: string;
  /** A few characters along its foot. */
  readonly text?: string;
  readonly tone?: Tone;
  readonly set?: Change<V> | undefined;
}

/** Squares, with pieces placed by column (`x`) and row (`y`) from 0. Six columns fit a finger. */
export interface Grid<V = Values> extends Frame<V> {
  readonly kind: 'grid';
  /** Row by row; see `cellsOf`. */
  readonly cells: readonly (readonly Cell<V>[])[];
  readonly pieces: readonly Piece[];
  readonly arrows?: readonly {
    readonly from: Point;
    readonly to: Point;
    readonly tone?: Tone;
  }[];
}

export type Shape = Point & {
  readonly tone?: Tone;
  readonly dashed?: boolean;
} & (
    | { readonly kind: 'rect'; readonly width: number; readonly height: number }
    | { readonly kind: 'circle'; readonly radius: number }
    | { readonly kind: 'line' | 'arrow'; readonly to: Point }
    | { readonly kind: 'text'; readonly text: string }
  );

export interface ScenePiece<V = Values> extends Piece {
  /** The `point` input that dragging it, or the arrow keys, sets. */
  readonly moves?: keyof V & string;
}

/** A table seen from above, in the game's own units. Later shapes cover earlier ones. */
export interface Scene<V = Values> extends Frame<V> {
  readonly kind: 'scene';
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
  readonly pieces: readonly ScenePiece<V>[];
}

export interface Stage<V = Values> {
  readonly label: string;
  readonly note?: string;
  readonly tags?: readonly Tag[];
  readonly current?: boolean;
  readonly set?: Change<V> | undefined;
}

/** Stages in order. */
export interface Timeline<V = Values> extends Frame<V> {
  readonly kind: 'timeline';
  readonly stages: readonly Stage<V>[];
  /** The first and last stage, from 0, during which something is in force. */
  readonly span?: { readonly from: number; readonly to: number; readonly label: string } | undefined;
}

/** A value turn by turn, as bars, with what happened in each turn. */
export interface Turns<V = Values> extends Frame<V> {
  readonly kind: 'turns';
  /** The value that fills a bar. */
  readonly max: number;
  readonly turns: readonly {
    readonly label: string;
    readonly value: number;
    readonly tags?: readonly Tag[];
    readonly less?: Change<V> | undefined;
    readonly more?: Change<V> | undefined;
  }[];
}

/** Rows of dice, which a tap may re-roll or pick. */
export interface Tray<V = Values> extends Frame<V> {
  readonly kind: 'tray';
  readonly rows: readonly {
    readonly label: string;
    readonly dice: readonly (MarkedDie & {
      readonly set?: Change<V> | undefined;
    })[];
  }[];
}

export interface TableCell<V = Values> extends Tag {
  readonly current?: boolean;
  readonly set?: Change<V> | undefined;
}

/** A look-up table. The first cell of each row is its heading. */
export interface Table<V = Values> extends Frame<V> {
  readonly kind: 'table';
  readonly head: readonly string[];
  /** What the columns after the first are, in a two-way table. */
  readonly across?: string | undefined;
  readonly rows: readonly (readonly (string | TableCell<V>)[])[];
}

export type Diagram<V = Values> = Grid<V> | Scene<V> | Timeline<V> | Turns<V> | Tray<V> | Table<V>;
