/** Separates headings and addresses that lost the line break after them, as in text copied from a web page. */
import { OPENERS, isTitleCase, stem, words } from '../prose.ts';

export interface Line {
  text: string;
  number: number;
  indent?: number;
  /** Known to be a heading, whatever it looks like. */
  heading?: boolean;
}

const COLON_GLUED = /^(\p{Lu}[^.:!?]{2,60}:)(\p{Lu}[\p{Ll} ].{20,})$/u;
const WORD_GLUED = /^(\p{Lu}[^.:!?,]{0,60}?\p{Ll}{3})(\p{Lu}\p{Ll}* .{20,})$/u;
const ACRONYM_GLUED = /^(.*\p{Lu}{3})(\p{Lu}\p{Ll}{2}.*)$/u;

function splitAddresses(text: string): string[] {
  if (!text.includes('://')) return [text];
  return text
    .replace(/(?<=\p{L})(?=https?:\/\/)/gu, '\n')
    .replace(/(https?:\/\/\S{1,300}?\.(?:pdf|html?|php|aspx?|docx?))(?=\p{Lu})/gu, '$1\n')
    .replace(
      /(https?:\/\/\S{1,300}[\p{Ll}\d])(\p{Lu}\p{Ll}*)(?= \p{Ll})/gu,
      (whole, address: string, word: string) =>
        OPENERS.has(word.toLowerCase()) ? `${address}\n${word}` : whole,
    )
    .split('\n');
}

function splitHeading(text: string): [string, string] | undefined {
  const [, label, rest] = COLON_GLUED.exec(text) ?? [];
  if (label && rest && words(label).length <= 8) return [label, rest];

  // Names such as "MacArthur" have an inner capital too, so the second word must look like an opening.
  const [, heading, body] = WORD_GLUED.exec(text) ?? [];
  if (!heading || !body || !isTitleCase(heading)) return undefined;
  const opening = body.slice(0, body.indexOf(' '));
  const opens = OPENERS.has(opening.toLowerCase()) || words(heading).map(stem).includes(stem(opening));
  return opens ? [heading, body] : undefined;
}

export function unglue(line: Line): Line[] {
  const { text, number } = line;
  return splitAddresses(text).flatMap((part): Line[] => {
    const [heading, body] = splitHeading(part) ?? [];
    if (!heading || !body) return [{ ...line, text: part }];
    const headings = ACRONYM_GLUED.exec(heading)?.slice(1) ?? [heading];
    return [...headings.map((name) => ({ text: name, number, heading: true })), { text: body, number }];
  });
}
