/** How a block opens: with a number, a reference, a label or a name. This says nothing yet of its role. */
import type { Paragraph } from 'mdast';
import { readDate } from '../dates.ts';
import { anyOf, hasCue, isCue, opensWith } from '../languages/index.ts';
import {
  OPENERS,
  hasLetters,
  isTitleCase,
  startsLowerCase,
  withoutAsides,
  withoutEndMarks,
  words,
} from '../prose.ts';
import { rawText } from '../tree.ts';
import { isBareAnswer } from '../yes-no.ts';

const MEANINGS = [
  'question',
  'answer',
  'old',
  'new',
  'decision',
  'example',
  'source',
  'addendum',
  'part',
] as const;
export type Meaning = (typeof MEANINGS)[number];

export interface Opening {
  /** Its place in a series, as in "14." or "b)". */
  number?: string | undefined;
  /** The page or rule that it cites, as in "Page 14" or "2.3.1". */
  reference?: string | undefined;
  date?: string | undefined;
  /** The name or label that is set off from the rest, as in "Cover: …" or "**Cover** - …". */
  lead?: string | undefined;
  /** The lead is in bold or italics, or before a tab. */
  styled?: boolean;
  /** What the lead means, if it is a label. */
  meaning?: Meaning | undefined;
  /** Where the text begins after the number, and after all of the above. */
  start: number;
  end: number;
}

const NUMBER = /^(?:#?(\d{1,4})(?:[.:°]?\)|[.:])|\((\d{1,3})\)|\(?([a-z]|[ivx]{2,4})°?\))(?:\s+|$)/i;
const PAGE = String.raw`${anyOf('page')}[.:]? ?\d{1,4}(?:[-–/] ?\d{1,4}| ?ff?\b)?`;
const RULE = String.raw`(?:${anyOf('rule')} #?|§ ?)\d{1,4}(?:\.\d{1,3})*[a-z]?\b`;
const OUTLINE = String.raw`(?:[a-z]\.?)?\d{1,3}(?:\.\d{1,3})+(?:\.?[a-z]\b)?`;
export const REFERENCE = new RegExp(
  String.raw`^[([*]?(${PAGE}|${RULE}|${OUTLINE}|\d{1,3}(?= [-–—] \D))(?!\d)[)\]]?(\s*[-–—:;,.)]+\s*|\s+|$)`,
  'iu',
);
export const CITED_PAGE = new RegExp(String.raw`(?<![\p{L}’'])${PAGE}`, 'iu');
/** "Q:", "Q3." or "Answer -". */
const MARKER = new RegExp(
  String.raw`^[[(]?(${anyOf('question', 'answer')})(?: ?#?\d+(?:\.\d+)*)?(?: ?[:：>]|\.?[.)\]]:?(?=\s)| ?[-–—](?=\s)|$)\s*`,
  'iu',
);
const SET_OFF = /^([^:!?]{1,90}?)(?: ?[:：](?!\/|\d)| [-–—]{1,2} |[-–] (?=[^\p{Ll}])| ?— ?|$)\s*/u;
const DATED = /^[[(]?([^:\])]{8,20}?)(?:[\])]:?|:| [-–—]) +(?=\S)/;
const GAP = /^\s*(?:[-–—:.]+\s*)?/;
const LONGEST_NAME = 7;

export function meaningOf(label: string): Meaning | undefined {
  const bare = label.replace(/ ?#?\d+$| ?\([^()]*\)$/, '');
  const known = MEANINGS.find((meaning) => isCue(meaning, bare));
  // "Card text (original)" and "Card text (errata)".
  const edition = (['old', 'new'] as const).find((meaning) => isCue(meaning, label.slice(bare.length)));
  if (known === 'part' && edition) return edition;
  return known ?? (opensWith('example', bare) && words(bare).length <= 8 ? 'example' : undefined);
}

/** "Current text" labels the new wording beside "Old text", but the old beside "Proposed text". */
export function isSuperseded(label: string, others: string[]): boolean {
  const isCurrent = (text: string): boolean => /^current/i.test(text) && meaningOf(text) === 'new';
  if (!isCurrent(label)) return false;
  const meanings = others.filter((other) => !isCurrent(other)).map(meaningOf);
  return meanings.includes('new') && !meanings.includes('old');
}

/** How many characters at the start are in bold, or in italics. */
export function styledLength(
  { children }: Pick<Paragraph, 'children'>,
  style: 'strong' | 'emphasis',
): number {
  let [offset, length] = [0, 0];
  for (const child of children) {
    const text = rawText(child);
    const inner = 'children' in child && styledLength(child, style) === text.length;
    offset += text.length;
    if (child.type === style || inner) length = offset;
    else if (/\p{L}/u.test(text)) break;
  }
  return length;
}

/** "If you pay: draw a card" has a colon, but opens with no name. */
function isClause(lead: string): boolean {
  const [first = '', ...others] = words(withoutAsides(lead));
  if (isTitleCase(lead) && others.length > 0) return others.length > LONGEST_NAME;
  if (OPENERS.has(first.toLowerCase()) && first !== 'The') return true;
  return (
    others.length >= LONGEST_NAME ||
    hasCue('normative', lead) ||
    opensWith('edit', lead) ||
    opensWith('replace', lead)
  );
}

type Lead = Pick<Opening, 'lead' | 'styled' | 'meaning' | 'end'>;

/** The words before the first colon or dash, or else the whole of a short text. */
function punctuatedLead(text: string): { name: string; mark: string; end: number } {
  // A stop or colon in brackets, as in "Ferry (p. 14):", does not end the name.
  const masked = text.slice(0, 200).replace(/\([^()]*\)/g, (aside) => `(${'_'.repeat(aside.length - 2)})`);
  const [found = '', name = ''] = SET_OFF.exec(masked) ?? [];
  const inSentence = /\p{Ll}{3}\. |“[^”]*$/u.test(name);
  return {
    name: inSentence ? '' : text.slice(0, name.length).trim(),
    mark: found.slice(name.length).trim(),
    end: found.length,
  };
}

/** A word in bold that its sentence runs on from, as in "**Tugs** pay nothing", is no lead. */
function styledLead(text: string, length: number): Lead | undefined {
  const lead = withoutEndMarks(text.slice(0, length));
  const end = length + (GAP.exec(text.slice(length))?.[0].length ?? 0);
  const setOff = end - lead.length > 1 || lead.endsWith('?') || /^[^\p{Ll}(,’']/u.test(text.slice(end));
  if (!setOff || !hasLetters(lead) || isBareAnswer(lead)) return undefined;
  return { lead, styled: true, meaning: lead.endsWith('?') ? undefined : meaningOf(lead), end };
}

function leadOf(text: string, length: number): Lead {
  const marker = MARKER.exec(text);
  if (marker?.[1]) return { lead: marker[1], meaning: meaningOf(marker[1]), end: marker[0].length };
  const { name, mark, end } = punctuatedLead(text);
  const meaning = meaningOf(name);
  // "Correct." is an answer, and "Now - if you pay" a sentence.
  const isLabel = mark ? /[:：]/.test(mark) || (meaning !== 'old' && meaning !== 'new') : !text.endsWith('.');
  if (meaning && isLabel) return { lead: name, meaning, end };

  const styled = length > 0 && length < text.length;
  const isName =
    end < text.length && hasLetters(name) && !startsLowerCase(name) && !isClause(name) && !isBareAnswer(name);
  return (styled && styledLead(text, length)) || (isName ? { lead: name, styled, end } : { end: 0 });
}

/** The page or rule that a text opens with, and where that ends. The book may come first: "Core Rules p. 12". */
function referenceOf(text: string): [reference: string | undefined, end: number] {
  const book = text.slice(0, Math.max(0, text.slice(0, 40).search(CITED_PAGE)));
  const start =
    /^[^:.(]+ $/.test(book) && isTitleCase(book) && !isClause(book) && !opensWith('see', book)
      ? book.length
      : 0;
  const [cited = '', reference, mark = ''] = REFERENCE.exec(text.slice(start)) ?? [];
  const end = start + cited.length;
  // "1.5 inches is the limit" and "Page 4 explains it" are sentences.
  return reference && (mark.trim() || !startsLowerCase(text.slice(end))) ? [reference, end] : [undefined, 0];
}

/** `styled` counts the characters at the start that are set apart by their type or by a tab. */
export function openingOf(text: string, styled = 0): Opening {
  const [dated = '', date = ''] = DATED.exec(text) ?? [];
  if (readDate(date, 'day-first')) return { date, start: dated.length, end: dated.length };
  const [{ length: start } = '', ...numbers] = (MARKER.test(text) ? null : NUMBER.exec(text)) ?? [];
  const [cited, length] = referenceOf(text.slice(start));
  const { end, ...lead } = leadOf(text.slice(start + length), styled - start - length);
  const reference = cited ?? CITED_PAGE.exec(lead.lead ?? '')?.[0];
  return { number: numbers.find(Boolean), reference, ...lead, start, end: start + length + end };
}
