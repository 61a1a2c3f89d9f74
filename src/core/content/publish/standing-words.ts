// How a ruling stands, in words that travel with it: in citations and link previews.
import type { PublishedRuling } from './index.ts';
import type { Words } from '../../words/english.ts';
import { fill } from '../../words/phrases.ts';

type Cited = Omit<PublishedRuling, 'terms'>;

export function standingLine(
  { authority, status, edition, overriddenBy, unreviewedFor, unchecked }: Cited,
  { site }: Words,
): string {
  return [
    site.authority[authority],
    site.status[status],
    unchecked && site.unchecked,
    overriddenBy.length > 0 && site.overridden,
    edition?.name ?? site.noEdition,
    unreviewedFor && fill(site.unreviewed, { edition: unreviewedFor }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Why its verdict is not the one to follow, or nothing if it is. */
export function standingWarning({ status, overriddenBy }: Cited, { site }: Words): string {
  return [
    (status === 'withdrawn' || status === 'superseded') && site.notice[status],
    overriddenBy.length > 0 && site.notice.overridden,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The warning, then the verdicts in force that take the ruling's place. */
export function fullWarning(ruling: Cited, find: (id: string) => Cited, words: Words): string {
  const quote = (ids: string[], template: string): string[] =>
    ids
      .map(find)
      .filter(({ status, overriddenBy }) => status === 'current' && overriddenBy.length === 0)
      // A bare "Yes." means nothing without its own question.
      .map(({ title, verdict }) =>
        fill(template, { verdict: /\s/.test(verdict) ? verdict : `${title} ${verdict}` }),
      );
  return [
    standingWarning(ruling, words),
    ...quote(ruling.overriddenBy, words.cite.houseVerdict),
    ...quote(ruling.supersededBy, words.cite.laterVerdict),
  ].join(' ');
}
