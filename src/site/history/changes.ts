import { groupBy } from '../../core/group-by.ts';
import type { Change } from '../../core/content/history/types.ts';
import { routes } from '../../core/routes.ts';
import { past, site } from '../data.ts';
import { href } from '../href.ts';

export const MAX_LISTED = 100;

export const changes = past?.changes ?? [];

/** By ruling id, newest first. */
export const changesTo = groupBy(changes, ({ id }) => id);

const days = new Intl.DateTimeFormat(site.language, { dateStyle: 'long', timeZone: 'UTC' });

export function dayOf(date: string): string {
  return days.format(new Date(date));
}

/** A link to the ruling that shows its differences from the revision before this change. */
export function changeLink({ id, before }: Change): string {
  return href(routes.ruling(id)) + (before ? `?rev=${before}` : '');
}
