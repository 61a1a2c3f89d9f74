/** What a heading is about. */
import { anyOf } from './languages/index.ts';
import { CITED_PAGE, REFERENCE } from './structure/opening.ts';

const NO_SUBJECT = new RegExp(
  String.raw`(?<!\p{L})${anyOf('collection', 'generic', 'small', 'spoiler')}`,
  'giu',
);
const TAIL = new RegExp(
  String.raw`(?:[ :–-]+(?:and |& )?${anyOf('collection', 'spoiler', 'answer')}){1,5}$`,
  'iu',
);
const PREFIX = new RegExp(
  String.raw`^(?:${anyOf('addendum')}[ \d]*[:–—-]|${anyOf('spoiler')}(?: for|:)) ?`,
  'iu',
);

export function hasReference(heading: string): boolean {
  return REFERENCE.test(heading) || CITED_PAGE.test(heading);
}

/** A heading without its number, its page and the words that only say "here are rulings". May be empty. */
export function subjectOf(heading: string): string {
  const name = heading
    .replace(REFERENCE, (cited) => (cited === heading && /^\d+$/.test(cited) ? cited : ''))
    .replace(CITED_PAGE, '')
    .replace(/ ?\([ ,]*\)|^[\s,:–—-]{1,5}|[\s,:–—-]{1,5}$/g, '');
  if (!/[\p{L}\p{N}]/u.test(name.replace(NO_SUBJECT, ''))) return '';
  return name.replace(PREFIX, '').replace(TAIL, (tail) => (/\b\p{L}$/u.test(tail) ? tail : ''));
}
