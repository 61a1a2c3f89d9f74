import path from 'node:path';
import { visit } from 'unist-util-visit';
import type { Authority, Source } from '../../../model/schema/game.ts';
import { STANDARD_INPUT } from '../../../node/import/inputs.ts';
import { capitalise } from '../prose.ts';
import { rawText, squash } from '../tree.ts';
import type { Block, Split } from '../types.ts';
import { slugDealer, slugFor } from './slugs.ts';

/** What only the keeper can say about a document. */
export interface Provenance {
  /** The id of the source that it is, or is an edition of. */
  source?: string;
  title?: string;
  author?: string;
  authority?: Authority;
  edition?: string;
  link?: string;
}

/** A note is plain text, so its links are written out. */
function noteText(block: Block): string {
  const addresses: string[] = [];
  const text = squash(rawText(block));
  visit(block, 'link', ({ url }) => {
    if (!text.includes(url)) addresses.push(`(${url})`);
  });
  return [text, ...addresses].join(' ');
}

export function documentName(file: string): string {
  return file === STANDARD_INPUT ? '' : squash(path.parse(file).name);
}

/** File names are often all in lower case, abbreviations included. */
function titleFromName(name: string): string {
  const spaced = name.replace(/[-_]+/g, ' ').trim() || 'imported rulings';
  return capitalise(
    spaced.replace(/(?<!\p{L})(?:faq|q&a)(?=s?(?!\p{L}))/giu, (short) => short.toUpperCase()),
  );
}

/** The source that the document would be if it were new to the game. */
export function newSource(
  file: string,
  document: Split,
  given: Provenance,
  isFree: (id: string) => boolean,
): Source {
  const name = documentName(file);
  const title = given.title ?? document.title ?? titleFromName(name);
  const note = document.remarks.map(noteText).join('\n\n');
  return {
    id: given.source ?? slugDealer(isFree)(slugFor(name || title, 'source')),
    title,
    ...(given.author && { author: given.author }),
    authority: given.authority ?? 'community',
    ...(given.edition && { edition: given.edition }),
    ...(given.link && { link: given.link }),
    ...(note && { note }),
  };
}

/** A club's amended copy of a FAQ must not rewrite the publisher's. */
export function isByOthers(source: Source, { author, authority }: Provenance): boolean {
  const otherAuthor = Boolean(author && source.author && author !== source.author);
  return (
    otherAuthor ||
    Boolean(authority && authority !== source.authority && source.authority !== 'community') ||
    (authority === 'house' && source.authority !== 'house')
  );
}
