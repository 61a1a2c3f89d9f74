import type { Paragraph, Root, RootContent } from 'mdast';

export type Block = RootContent;

export interface Input {
  name: string;
  bytes: Buffer;
}

/** Text of the document that is in no entry, and why. */
export interface LeftOut {
  line: number;
  reason: string;
  text: string;
}

/** What every reader gives, whatever the format. */
export interface Reading {
  tree: Root;
  title?: string;
  leftOut: LeftOut[];
  /** Repairs to the whole document that the keeper should know of. */
  notices: string[];
  /** What `line` counts, in a format that has no lines. */
  unit?: 'page' | 'paragraph' | 'row' | undefined;
  /** A file of records or a chat log needs no splitting: its reader gives the rulings, and an empty tree. */
  drafts?: Draft[];
}

export interface Heading {
  text: string;
  line: number;
  /** It stands inside a spoiler. */
  hidden?: boolean;
  struck?: boolean;
}

/** One ruling as the document has it, before it is titled and tagged. */
export interface Draft {
  line: number;
  /** The headings above it, outermost first. */
  path: Heading[];
  /** What opened it: a question, a heading of its own, a leading phrase or a bullet. */
  kind: 'question' | 'section' | 'topic' | 'bullet';
  /** The card or rule that it is about, where that is narrower than its heading. */
  subject?: string;
  hiddenSubject?: boolean;
  /** Every card on which the document repeats it. */
  cards?: string[];
  question?: Block[];
  /** The labels that it is listed under, such as "Judge rulings:". */
  labels?: Paragraph[];
  /** Further cards or tags that the document gives it. Each becomes a keyword. */
  tags?: string[];
  /** The phases that the document gives it, by name. */
  phases?: string[];
  /** References and examples given beside the answer. They end the body, and are never the verdict. */
  notes?: Block[];
  author?: string;
  /** As 2024-08-31. */
  date?: string;
  /** Its standing, in the document's words. */
  status?: string;
  /** Why no verdict may be drawn from it. */
  undecided?: string;
  /** What the reader was unsure of. */
  doubts?: string[];
  blocks: Block[];
}

export interface Definition {
  line: number;
  term: string;
  aliases: string[];
  definition: string;
}

export interface Split {
  title?: string;
  /** The opening and closing remarks, which are about the document and not the game. */
  remarks: Block[];
  headings: Heading[];
  drafts: Draft[];
  definitions: Definition[];
  leftOut: LeftOut[];
}

export interface Entry {
  line: number;
  title: string;
  verdict: string;
  answer?: 'yes' | 'no';
  keywords: string[];
  phases: string[];
  parent?: Entry;
  author?: string | undefined;
  date?: string | undefined;
  /** What may safely be said of a ruling that the document hides, such as "Scenario 14". */
  spoiler?: string | undefined;
  review: string[];
  body: Block[];
}

declare module 'mdast' {
  interface Data {
    /** The document hides this block or these words until the reader asks for them. */
    spoiler?: boolean;
    /** On struck-out words: their extent was estimated from a drawn line. */
    estimated?: boolean;
    /** On a rule: a folded part of the document ends here. */
    unfolds?: boolean;
    /** On a heading: it is the summary of a folded part. */
    fold?: boolean;
  }
}
