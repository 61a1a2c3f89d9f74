import type { Words } from '../../words/english.ts';
import type { TermForms } from '../term-finder.ts';

/** What the plugins need to know about the entry that they are given. */
export interface EntryContext {
  id: string;
  base: string;
  terms: TermForms[];
  /** A ruling's title and verdict, which its body need not repeat. */
  head?: { title: string; verdict: string } | undefined;
  words: Pick<Words, 'site' | 'footnotes'>;
}
