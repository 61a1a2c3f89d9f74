/** Points are measured from the top left of the page, and `y` is a baseline. */
import type { Run } from '../lines.ts';

export type Column = Record<'left' | 'right', number>;
export type Box = Column & Record<'top' | 'bottom', number>;

/** Text on one baseline with no wide gap in it. A page lists them in the order in which they are drawn. */
export interface Span extends Column {
  page: number;
  y: number;
  size: number;
  text: string;
  runs: (Run & { face: string; colour: string })[];
  tab?: number;
}

export interface Sheet {
  width: number;
  height: number;
  spans: Span[];
  /** Level lines that neither underline nor strike out. */
  rules: Box[];
}
