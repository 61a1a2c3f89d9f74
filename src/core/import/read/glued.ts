/** Separates headings and addresses that lost the line break after them, as in text copied from a web page. */
import { isTitleCase, stem, words } from '../prose.ts';

const COLON_GLUED = /^(\p{Lu}[^.:!?]{2,60}:)(\p{Lu}[\p{Ll} ].{20,})$/u;
const WORD_GLUED = /^(\p{Lu}[^.:!?,]{0,60}?\p{Ll}{3})(\p{Lu}\p{Ll}* .{20,})$/u;
const ACRONYM_GLUED = /^(.*\p{Lu}{3})(\p{Lu}\p{Ll}{2}.*)$/u;
const ADDRESS_EDGE = /(?<=\p{L})(?=https?:\/\/)|(?=\p{Lu})(?<=\.(?:pdf|html?|php|aspx?|docx?))/u;
const ADDRESS_THEN_SENTENCE = /^(https?:\/\/\S{1,300}[\p{Ll}\d])((\p{Lu}\p{Ll}*) \p{Ll}.*)/u;

/** Names such as "MacArthur" have an inner capital too, so the word after the join must be an ordinary one. */
export function unglue(text: string, ordinary: Set<string>): string[] {
  return (text.includes('://') ? text.split(ADDRESS_EDGE) : [text]).flatMap((part) => {
    const [, address, sentence = '', opener = ''] = ADDRESS_THEN_SENTENCE.exec(part) ?? [];
    if (address && (opener.length === 1 || ordinary.has(opener.toLowerCase()))) return [address, sentence];
    const [, heading, body = ''] = COLON_GLUED.exec(part) ?? WORD_GLUED.exec(part) ?? [];
    if (!heading || words(heading).length > 8) return [part];
    const opening = body.slice(0, body.indexOf(' ')).toLowerCase();
    const opens =
      opening.length === 1 || ordinary.has(opening) || words(heading).map(stem).includes(stem(opening));
    if (!heading.endsWith(':') && !(opens && isTitleCase(heading))) return [part];
    return [...(ACRONYM_GLUED.exec(heading)?.slice(1) ?? [heading]), body];
  });
}
