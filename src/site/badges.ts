// How a ruling stands, as lists, search results and its own page say it.
import type { Hit } from '../core/search/types.ts';
import type { Words } from '../core/words/english.ts';

export interface Badge {
  text: string;
  /** Its class. A plain fact, such as an edition, has none. */
  kind?: string;
}

export function badgesOf(
  ruling: Pick<Hit, 'authority' | 'status'> &
    Partial<Record<'unchecked' | 'overridden' | 'conflict', boolean | undefined>>,
  words: Words['site'],
): Badge[] {
  const { authority, status, unchecked, overridden, conflict } = ruling;
  return [
    { text: words.authority[authority], kind: authority },
    { text: words.status[status], kind: status },
    ...(unchecked ? [{ text: words.unchecked, kind: 'unchecked' }] : []),
    ...(overridden ? [{ text: words.overridden, kind: 'overridden' }] : []),
    ...(conflict ? [{ text: words.conflict, kind: 'overridden' }] : []),
  ];
}

function has(badges: readonly Badge[], { text, kind }: Badge): boolean {
  return badges.some((other) => other.text === text && other.kind === kind);
}

/** The badges that every row of a list has. The list says them once, and its rows do not. */
export function sharedBadges([first = [], ...rest]: readonly Badge[][]): Badge[] {
  return rest.length > 0 ? first.filter((badge) => rest.every((row) => has(row, badge))) : [];
}

export function unshared(badges: readonly Badge[], shared: readonly Badge[]): Badge[] {
  return badges.filter((badge) => !has(shared, badge));
}

/** That no row has been checked gets a sentence of its own. */
export function sayOnce(shared: readonly Badge[]): { badges: Badge[]; unchecked: boolean } {
  const badges = shared.filter(({ kind }) => kind !== 'unchecked');
  return { badges, unchecked: badges.length < shared.length };
}
