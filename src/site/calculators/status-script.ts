/** The start of a parameter that is certainly no widget's: the revision, or a common tracker. */
export const NOT_AN_INPUT = /^(rev=|utm_|\w+clid=)/;

/**
 * Inlined before each widget, so that it runs before the widget is painted, and even if no other file arrives.
 * It adds status.css, sets the flags that those rules read, and makes "Try again" reload until hydrate.ts takes over.
 */
export function statusScript(): string {
  return `{
const flags = document.documentElement.dataset, sheet = new CSSStyleSheet();
sheet.replaceSync(document.currentScript.dataset.css);
document.adoptedStyleSheets.push(sheet);
if (location.search.split(/[?&]/).some((p) => p && !${NOT_AN_INPUT}.test(p))) flags.inputs = '';
addEventListener('error', (e) => e.target.matches?.('[data-hydrate]') && (flags.unhydrated = ''), true);
addEventListener('click', (e) => e.target.matches?.('[data-retry]') && location.reload());
}`;
}
