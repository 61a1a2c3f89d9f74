/** The start of a parameter that is certainly no widget's: the revision, or a common tracker. */
export const NOT_AN_INPUT = /^(rev=|utm_|\w+clid=)/;

/**
 * Inlined in every page's head, so that it runs before the first paint, and even if no other script arrives.
 * It sets the flags that status.css reads, and makes "Try again" reload until hydrate.ts takes that over.
 */
export function headScript(): string {
  return `{
const flags = document.documentElement.dataset;
if (location.search.split(/[?&]/).some((p) => p && !${NOT_AN_INPUT}.test(p))) flags.inputs = '';
addEventListener('error', (e) => e.target.matches?.('[data-hydrate]') && (flags.unhydrated = ''), true);
addEventListener('click', (e) => e.target.matches?.('[data-retry]') && location.reload());
}`;
}
