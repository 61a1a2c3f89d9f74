import { WIDGET_STYLES } from '../calculators/styles/index.ts';
import backlinks from './optional/backlinks.css?inline';
import callouts from './optional/callouts.css?inline';
import counterpart from './optional/counterpart.css?inline';
import empty from './optional/empty.css?inline';
import glossary from './optional/glossary.css?inline';
import lapsedRow from './optional/lapsed-row.css?inline';
import longTitle from './optional/long-title.css?inline';
import nested from './optional/nested.css?inline';
import pager from './optional/pager.css?inline';
import parentLink from './optional/parent-link.css?inline';
import shortcuts from './optional/shortcuts.css?inline';
import spoiler from './optional/spoiler.css?inline';
import tables from './optional/tables.css?inline';
import termList from './optional/term-list.css?inline';
import terms from './optional/terms.css?inline';
import turn from './optional/turn.css?inline';
import unchecked from './optional/unchecked.css?inline';

/** Each sheet, by the class that calls for it. Astro would give a page all that its route could ever need. */
const SHEETS = Object.entries({
  'all-unchecked': unchecked,
  backlinks,
  callout: callouts,
  counterpart,
  empty,
  glossary,
  'lapsed-row': lapsedRow,
  long: longTitle,
  nested,
  pager,
  'parent-link': parentLink,
  shortcuts,
  spoiler,
  'table-scroll': tables,
  term: terms,
  'term-list': termList,
  turn,
  unchecked,
  ...WIDGET_STYLES,
});

/** The optional styles that a page uses. */
export function optionalStyles(html: string): string {
  const lists = new Set(html.match(/ class="[^"]+/g));
  const classes = new Set([...lists].flatMap((list) => list.split(/[ "]/)));
  return [...new Set(SHEETS.flatMap(([name, css]) => (classes.has(name) ? css : [])))].join('');
}
