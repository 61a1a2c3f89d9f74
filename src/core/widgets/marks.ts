import type { Face } from './input-types.ts';

/** Colour only ever repeats what the words say. */
export type Tone = 'good' | 'bad' | 'warn' | 'accent' | 'neutral' | 'muted';

export interface MarkedDie {
  /** Left out for a die that has not been rolled. */
  readonly face?: number | Face;
  /** What the die did, in a word or two. */
  readonly note?: string;
  readonly tone?: Tone;
  /** Stands for this many like dice. */
  readonly count?: number;
}
