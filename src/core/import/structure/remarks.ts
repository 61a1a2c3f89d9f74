/** Tells text about the document from rulings: its introductions, its credits, and a rulebook in front of a FAQ. */
import { hasHidden } from '../hidden.ts';
import { hasCue, isCue, opensWith } from '../languages/index.ts';
import { subjectOf } from '../names.ts';
import { sentences } from '../prose.ts';
import { contains, textOf } from '../tree.ts';
import type { Draft } from '../types.ts';
import { openingOf, REFERENCE } from './opening.ts';

const LONGEST_PREFACE = 3600;
/** Less text than this before a FAQ may well be house rules, and not the rulebook. */
const SHORTEST_RULEBOOK = 40_000;

/** Under a heading such as "Credits". A game may have rules for "Contact", so only near an end is that enough. */
export function isAbout({ question, path, blocks }: Draft, nearEnd: boolean): boolean {
  const names = path.slice(-2).map(({ text }) => text.replace(REFERENCE, '').split(/,| and | & /));
  const headed = names.some((parts) => parts.every((part) => isCue('about', part)));
  // "Questions?" heads an invitation to write in.
  if (question) return nearEnd && isCue('collection', textOf(question));
  return headed && (nearEnd || !hasCue('normative', textOf(blocks)));
}

/** Before the first of a list of questions, the compiler speaks of the list or of themselves. */
export function isPreface({ question, subject, blocks }: Draft): boolean {
  const text = textOf(blocks);
  if (question || subject || blocks.some(hasHidden) || text.length > LONGEST_PREFACE) return false;
  return hasCue('chatter', text) || (hasCue('corrections', text) && !hasCue('normative', text));
}

/** Text that opens the document or a section, and says what is to come rather than what holds. */
export function introduces(draft: Draft, next: Draft | undefined, isFirst: boolean): boolean {
  const { kind, question, subject, path, blocks } = draft;
  if (question || subject || !next) return false;
  const text = textOf(blocks);
  const decides = blocks.some((block) => hasHidden(block) || openingOf(textOf(block)).meaning === 'decision');
  if (decides || text.length > LONGEST_PREFACE) return false;

  const heading = path.at(-1);
  const ofItself = hasCue('self', `${heading?.text} ${sentences(text).slice(0, 2).join(' ')}`);
  const rules = hasCue('normative', text);
  const unnamed = !subjectOf(heading?.text ?? '');
  const leadsIn = !heading || next.path.includes(heading);
  if (isFirst && ofItself) return true;
  if (kind !== 'section') {
    const isCaption = heading && leadsIn && next.question && text.length < 60;
    return unnamed && Boolean(isCaption || (isFirst && !heading && !rules && hasCue('collection', text)));
  }
  if (isFirst && !heading) return text.length < LONGEST_PREFACE / 3 || !rules;
  if (
    isFirst &&
    unnamed &&
    (leadsIn ? next.kind !== 'bullet' : !rules && blocks.some((block) => contains(block, 'link')))
  )
    return true;
  const announces = opensWith('leadIn', text) && sentences(text).length <= 2;
  return leadsIn && (ofItself || ((unnamed || announces) && !rules));
}

/** How many drafts are the rulebook: most of a long document, before its FAQ, and not called errata or house rules. */
export function rulebookLength(drafts: Draft[], title: string): number {
  const isCollected = ({ path }: Draft): boolean => path.some(({ text }) => hasCue('collection', text));
  const start = drafts.findIndex((draft) => draft.question && isCollected(draft));
  if (start <= 0 || hasCue('collection', title)) return 0;
  const lengthOf = (part: Draft[]): number => textOf(part.flatMap(({ blocks }) => blocks)).length;
  const front = drafts.slice(0, start);
  const amends = front.some(({ path }) => path.some(({ text }) => /errat|house/i.test(text)));
  return !amends && lengthOf(front) > Math.max(SHORTEST_RULEBOOK, lengthOf(drafts.slice(start)) * 3)
    ? start
    : 0;
}
