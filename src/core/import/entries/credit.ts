/** The author and date in a tail such as "[Ada Reed, forum, 3 May 2021]". The tail stays in the body. */
import { readDate } from '../dates.ts';
import { hasHidden } from '../hidden.ts';
import { isTitleCase, words } from '../prose.ts';
import { rawText, slice } from '../tree.ts';
import type { Block } from '../types.ts';

export interface Credit {
  author?: string | undefined;
  date?: string | undefined;
  /** The blocks without the tail. */
  blocks: Block[];
}

const LONGEST_TAIL = 200;
const DATE =
  /\d{4}-\d\d-\d\d|\d{1,2}[./]\d{1,2}[./]\d{4}|\d{1,2}(?:st|nd|rd|th|\.)? \p{L}{3,12}\.?,? \d{4}|\p{L}{3,12}\.? \d{1,2}(?:st|nd|rd|th)?,? \d{4}/gu;
/** "Ada Reed, 3 May 2021", with nothing to set it off. "Effective 3 May 2021" is part of the ruling. */
const NAME_AND_DATE = new RegExp(
  String.raw`(?<=[.!?][”’"')]?\s)((?:\p{Lu}\p{L}+(?: \p{Lu}\p{L}+){0,2},|\p{Ll}+,?) (?:${DATE.source}))$`,
  'u',
);
const TAIL =
  /(?<=^|[.!?][”’"')]?\s|\n)\s*(?:\[([^[\]]+)\]|\(([^()]+)\)|(?:[—–]|--?) ?(\p{Lu}[^!?]+)|((?:Source|Author|Date|Ruled by|Answered by):? [^!?]+))\.?$/u;
/** A source in square brackets, which some authors put before the full stop. */
const BRACKETED = / \[([^[\]]+)\]\.?$/;
const PLACE =
  /\b(?:faqs?|forums?|bgg|boardgamegeek|discord|twitter|reddit|facebook|e-?mail|rule ?book|rules? (?:review|reference)|errata|announcements?|update[ds]?|added|page|manual|magazine|edition)\b/i;
const BY = /^(?:Author|Ruled by|Answered by|By):? /i;

function isPerson(text: string): boolean {
  return isTitleCase(text) && words(text).length <= 4 && !/\d|:/.test(text) && !PLACE.test(text);
}

export function readCredit(blocks: Block[]): Credit {
  const last = blocks.at(-1);
  if (last?.type !== 'paragraph' || hasHidden(last)) return { blocks };
  const text = rawText(last);
  const offset = Math.max(0, text.length - LONGEST_TAIL);
  const found =
    TAIL.exec(text.slice(offset)) ??
    NAME_AND_DATE.exec(text.slice(offset)) ??
    BRACKETED.exec(text.slice(offset));
  const tail = found?.slice(1).find(Boolean);
  if (!found || !tail || (found.index === 0 && (offset > 0 || blocks.length === 1))) return { blocks };

  const dates = tail.match(DATE) ?? [];
  const parts = tail
    .replace(DATE, ',')
    .split(/[,;\n]| (?:on|via) /)
    .map((part) => part.trim().replace(/\.$/, '').replace(BY, ''));
  const signed = BY.test(tail) || (found[3] !== undefined && isPerson(parts[0] ?? ''));
  const cites = parts.some((part) => PLACE.test(part)) && !/^see\b/i.test(tail);
  if (dates.length === 0 && !signed && !cites && !found[4]) return { blocks };
  // Without a date or a signature, only "Name, place" tells a person from the title of a book.
  const candidates = dates.length > 0 ? parts : parts.slice(0, signed || found[1] ? 1 : 0);
  const people = candidates.filter(isPerson);
  const date = dates.at(-1);
  return {
    author: new Set(people).size === 1 ? people[0] : undefined,
    date: date && readDate(date),
    blocks: [...blocks.slice(0, -1), ...slice(last, 0, offset + found.index)],
  };
}
