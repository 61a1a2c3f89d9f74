// What lists, search results and the quick reference agree on.
import type { Status } from '../core/content/schema/ruling.ts';

/** Every row awaits review, so the list says so once and its rows do not. */
export function allUnchecked(rows: readonly { unchecked?: boolean | undefined }[]): boolean {
  return rows.length > 1 && rows.every(({ unchecked }) => unchecked);
}

export function hasLapsed(status: Status): status is 'withdrawn' | 'superseded' {
  return status === 'withdrawn' || status === 'superseded';
}
