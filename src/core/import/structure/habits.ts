/** The ways in which a line can open a ruling that has no question, and the document's habits among them. */
import { hasCue } from '../languages/index.ts';
import { endsSentence, wordCount } from '../prose.ts';
import { announces, edits } from './kinds.ts';
import { isBare, lengthOf, share, type Line } from './line.ts';

/** Weakest first. Under a ruling that one opens, the weaker ones are parts of it. */
export const OPENERS = [
  'paragraph',
  'edit',
  'bullet',
  'lead',
  'styled',
  'numbered',
  'dated',
  'reference',
  'ruled',
] as const;
export type Opener = (typeof OPENERS)[number];

/** More characters than this under one heading are seldom one ruling. */
export const CROWDED = 1500;

export interface Habits {
  /** Lists that open a section are mostly of whole sentences. */
  sentenceLists: boolean;
  /** A heading usually has many plain paragraphs under it. */
  longSections: boolean;
  /** Rules across the page part the rulings. */
  ruled: boolean;
  /** Most names in bold open a paragraph, and no list item. */
  styledLeads: boolean;
  /** Its title says that it lists corrections or rulings, which stand alone as a house rule's paragraphs do not. */
  corrects: boolean;
  /** It is a record's field, and the file has no other place for a card's further rulings. */
  notes: boolean;
  length: number;
}

export function isSentence({ text }: Line): boolean {
  return wordCount(text.slice(0, 200)) >= 4 && /[.!?。)\]”’":]$/.test(text);
}

/** "Club errata: …" starts a ruling wherever it stands. */
export function isErratum(line: Line): boolean {
  return /errat/i.test(line.lead ?? '') && !isBare(line);
}

export function openerOf(line: Line, { ruled, styledLeads }: Habits): Opener | undefined {
  const { node, meaning, lead, styled, text, bullet, number } = line;
  if (node.type !== 'paragraph' || (line.containers.length > 0 && !bullet) || meaning === 'answer')
    return undefined;
  if (ruled && line.look.ruled && meaning !== 'source' && !edits(line)) return 'ruled';
  if (number) return /\d/.test(number) ? 'numbered' : 'bullet';
  // A star before a name that is set like the others only marks it as new.
  if (bullet)
    return styledLeads && styled && !meaning && bullet.parent.children.length <= 2 ? 'styled' : 'bullet';
  if (line.reference || isErratum(line)) return 'reference';
  if (meaning) return meaning === 'addendum' ? 'styled' : undefined;
  if (line.date) return 'dated';
  // "Speed: 4" is a line of a profile.
  const states = !isBare(line) && (endsSentence(text) || wordCount(text.slice(line.end, line.end + 80)) > 2);
  if (lead && states) return styled ? 'styled' : 'lead';
  return edits(line) ? 'edit' : 'paragraph';
}

const isItem = (line: Line | undefined): boolean => Boolean(line?.bullet ?? line?.number);

/** Each section opens with its heading. */
export function habitsOf(sections: Line[][], title: string, notes: boolean): Habits {
  const lines = sections.flat();
  const filled = sections.filter((section) => section.length > 1);
  const items = sections.flatMap(([, ...own]) =>
    isItem(own[0])
      ? own.filter((line) => isItem(line) && line.bullet?.parent === own[0]?.bullet?.parent)
      : [],
  );
  const afterRules = lines.filter(
    ({ look, role }, index) => look.ruled && !role && !announces(lines[index - 1]),
  );
  const styled = lines.filter((line) => line.styled && !line.meaning);
  const length = lengthOf(lines);
  return {
    sentenceLists: share(items, isSentence) >= 0.6,
    longSections:
      share(filled, (section) => section.filter(({ kind }) => kind === 'paragraph').length >= 4) >= 0.5,
    ruled: afterRules.length >= Math.max(2, filled.length / 2, length / CROWDED / 2),
    styledLeads: share(styled, ({ bullet }) => !bullet) > 0.6,
    corrects: hasCue('corrections', title),
    notes,
    length,
  };
}
