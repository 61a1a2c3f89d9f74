/** How a block opens: with a number, a reference, a label or a name. This says nothing yet of its role. */
import type { Paragraph } from 'mdast';
import { readDate } from '../dates.ts';
import { anyOf, hasCue, isCue, opensWith } from '../languages/index.ts';
import { OPENERS, isTitleCase, words } from '../prose.ts';
import { rawText } from '../tree.ts';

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
const PAGE = String.raw`${anyOf('page')}[.:]? ?\d{1,4}(?:[-–/] ?\d{1,4})?`;
const RULE = String.raw`(?:${anyOf('rule')} #?|§ ?)\d{1,4}(?:\.\d{1,3})*[a-z]?\b`;
const OUTLINE = String.raw`(?:[a-z]\.?)?\d{1,3}(?:\.\d{1,3})+(?:\.?[a-z]\b)?`;
export const REFERENCE = new RegExp(
  String.raw`^[([]?(${PAGE}|${RULE}|${OUTLINE}|\d{1,3}(?= [-–—] \D))(?!\d)[)\]]?(\s*[-–—:;,.)]+\s*|\s+|$)`,
  'iu',
);
export const CITED_PAGE = new RegExp(String.raw`(?<![\p{L}’'])${PAGE}`, 'iu');
/** "Q:", "Q3." or "Answer -". */
const MARKER = new RegExp(
  String.raw`^[[(]?(${anyOf('question', 'answer')})(?: ?#?\d+(?:\.\d+)*)?(?: ?[:：>]|\.?[.)\]]:?(?=\s)| ?[-–—](?=\s)|$)\s*`,
  'iu',
);
const SET_OFF = /^([^:!?]{1,90}?)(?: ?[:：](?!\/|\d)| [-–—]{1,2} |[-–] (?=[^\p{Ll}])| ?— ?|$)\s*/u;
const GAP = /^\s*(?:[-–—:.]+\s*)?/;
const LONGEST_NAME = 7;

export function meaningOf(label: string): Meaning | undefined {
  const bare = label.replace(/ ?#?\d+$| ?\([^()]*\)$/, '');
  const known = MEANINGS.find((meaning) => isCue(meaning, bare));
  return known ?? (opensWith('example', bare) && words(bare).length <= 8 ? 'example' : undefined);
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
  const [first = '', ...others] = words(lead.replace(/\([^()]*\)/g, ''));
  if (isTitleCase(lead) && others.length > 0) return others.length > LONGEST_NAME;
  const opens = OPENERS.has(first.toLowerCase()) && first !== 'The';
  return (
    opens ||
    others.length >= LONGEST_NAME ||
    hasCue('normative', lead) ||
    opensWith('edit', lead) ||
    opensWith('replace', lead)
  );
}

function leadIn(text: string, styled: number): Pick<Opening, 'lead' | 'styled' | 'meaning' | 'end'> {
  const marker = MARKER.exec(text);
  if (marker?.[1]) return { lead: marker[1], meaning: meaningOf(marker[1]), end: marker[0].length };
  // A stop or colon in brackets, as in "Ferry (p. 14):", does not end the name.
  const masked = text.slice(0, 200).replace(/\([^()]*\)/g, (aside) => `(${'_'.repeat(aside.length - 2)})`);
  const [found = '', plain = ''] = SET_OFF.exec(masked) ?? [];
  const name = text.slice(0, plain.length).trim();
  const meaning = meaningOf(name);
  // "No." and "To be fair - …" are no labels.
  if (
    meaning &&
    (/[:：\]]/.test(found) ||
      (found.length === text.length ? !text.endsWith('.') : meaning !== 'old' && meaning !== 'new'))
  )
    return { lead: name, meaning, end: found.length };
  if (styled > 0 && styled < text.length) {
    const lead = text
      .slice(0, styled)
      .replace(/[\s:.–—-]{1,9}$/, '')
      .trim();
    const end = styled + (GAP.exec(text.slice(styled))?.[0].length ?? 0);
    const setOff = end - lead.length > 1 || lead.endsWith('?') || /^[^\p{Ll}(,’']/u.test(text.slice(end));
    const label = meaningOf(lead);
    if (setOff && /\p{L}/u.test(lead) && !isCue('yes', lead) && !isCue('no', lead))
      return {
        lead,
        styled: true,
        meaning: label === 'question' && lead.endsWith('?') ? undefined : label,
        end,
      };
  }
  const named = found.length < text.length && /^[^\p{Ll}]/u.test(name) && /\p{L}/u.test(name);
  const runsOn = /\p{Ll}{3}\. /u.test(plain) || isClause(name) || isCue('yes', name) || isCue('no', name);
  return named && !runsOn
    ? { lead: name, styled: styled > 0 && styled < text.length, end: found.length }
    : { end: 0 };
}

/** `styled` counts the characters at the start that are set apart by their type or by a tab. */
export function openingOf(text: string, styled: number): Opening {
  const [numbered = '', ...numbers] = (MARKER.test(text) ? null : NUMBER.exec(text)) ?? [];
  const start = numbered.length;
  const number = numbers.find(Boolean);
  const [dated = '', day = ''] = /^[[(]?([^:\])]{8,20}?)(?:[\])]:?|:| [-–—]) +(?=\S)/.exec(text) ?? [];
  if (readDate(day, 'day-first')) return { date: day, start: dated.length, end: dated.length };

  // The book may come before its page: "Core Rules p. 12".
  const book = text.slice(start, start + Math.max(0, text.slice(start, start + 40).search(CITED_PAGE)));
  const at =
    start +
    (/^[^:.(]+ $/.test(book) && isTitleCase(book) && !isClause(book) && !opensWith('see', book)
      ? book.length
      : 0);
  const cited = REFERENCE.exec(text.slice(at));
  // "1.5 inches is the limit" and "Page 4 explains it" are sentences.
  const runsOn = cited?.[2]?.trim() === '' && /^\p{Ll}/u.test(text.slice(at + cited[0].length));
  const rest = cited && !runsOn ? at + cited[0].length : start;
  const { end, ...lead } = leadIn(text.slice(rest), styled - rest);
  const reference = rest > start ? cited?.[1] : CITED_PAGE.exec(lead.lead ?? '')?.[0];
  return { number, reference, ...lead, start, end: rest + end };
}
