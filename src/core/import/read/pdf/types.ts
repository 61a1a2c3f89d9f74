/** Points are measured from the top left of the page, and `y` is a baseline. */
import type { getDocumentProxy } from 'unpdf';
import type { Run } from '../lines.ts';

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
export type Page = Awaited<ReturnType<Pdf['getPage']>>;
export type Box = Record<'left' | 'right' | 'top' | 'bottom', number>;
export type Font = { name?: string; loadedName?: string; fontMatrix?: number[] } & Partial<
  Record<'bold' | 'black' | 'italic' | 'vertical', boolean>
>;

export interface Glyph {
  text: string;
  x: number;
  y: number;
  width: number;
  /** `turns` is the direction of writing, in quarter turns. */
  style: { font: Font; colour: string; size: number; turns: number } & Record<
    'thickened' | 'slanted' | 'hidden',
    boolean
  >;
}

export interface Drawing {
  width: number;
  height: number;
  glyphs: Glyph[];
  shapes: Box[];
  /** Where a picture or a gradient may lie. */
  backdrops: Box[];
}

/** Text on one baseline with no wide gap in it. A page lists them in the order in which they are drawn. */
export interface Span {
  page: number;
  left: number;
  right: number;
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
