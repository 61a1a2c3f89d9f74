/**
 * Browsers cannot say which page an element will be printed on. So a copy of the pack is cut into sheets that
 * fit both A4 and Letter, and each sheet prints its own number: a reference to it is true on any paper.
 */
import { fill } from '../../core/words/phrases.ts';
import { element, textOf } from '../dom.ts';
import { print as words } from '#words';

/** 245 mm, in CSS pixels. Letter paper has 257 mm inside the margins, some of it for the running head. */
const SHEET_HEIGHT = 926;
/** Blocks that may open a sheet: never the first of their parent, nor the one under a heading. */
const BREAKS = `:is(.paper, .quick-reference, [data-list], .prose, .worked, .callout > div, blockquote, ol,
  ul:not(.w-dice), tbody) > :not([hidden], h2, h3, h4, h5, h6) ~ :not([hidden], :is(h2, h3, h4, h5, h6) + *)`;
/** How far a table's type may shrink: to about 6 pt. */
const SMALLEST_SCALE = 0.75;

/** Shrinks a table that is wider than the sheet. Only if that is not enough are its words broken. */
function fitTable(table: HTMLTableElement): void {
  const scale = (table.parentElement?.clientWidth ?? 0) / table.offsetWidth;
  if (scale > 0.999) return;
  const size = parseFloat(getComputedStyle(table).fontSize);
  table.style.fontSize = `${size * Math.max(scale, SMALLEST_SCALE) * 0.97}px`;
  if (scale < SMALLEST_SCALE) table.style.overflowWrap = 'anywhere';
}

/** The blocks that open the second and later sheets. */
function breaksIn(flow: HTMLElement): Element[] {
  const breaks: Element[] = [];
  let sheetTop = flow.getBoundingClientRect().top;
  const blocks = [...flow.querySelectorAll(BREAKS)].filter((block) => block.getClientRects().length > 0);
  for (const [at, block] of blocks.entries()) {
    const bottom = blocks[at + 1]?.getBoundingClientRect().top ?? flow.getBoundingClientRect().bottom;
    if (bottom - sheetTop <= SHEET_HEIGHT) continue;
    breaks.push(block);
    sheetTop = block.getBoundingClientRect().top;
  }
  return breaks;
}

/** Moves `block` and all that follows it out of `flow`. The elements around it are split in two. */
function cutFrom(block: Element, flow: HTMLElement): HTMLElement {
  const head = block.parentElement?.closest('table')?.tHead;
  const range = new Range();
  range.selectNodeContents(flow);
  range.setStartBefore(block);
  const rest = element('div', { className: 'paper' }, range.extractContents());
  if (head) block.closest('table')?.prepend(head.cloneNode(true));
  return rest;
}

export function addSheets(pack: HTMLElement): void {
  const flow = element('div', { className: 'paper' }, ...pack.cloneNode(true).childNodes);
  const sheets = element('div', { className: 'sheets' }, flow);
  // Before the pack, so that the links of a PDF find these ids first. See pack.css.
  pack.before(sheets);
  flow.querySelectorAll('table').forEach(fitTable);
  for (const list of flow.querySelectorAll('ol'))
    list.querySelectorAll<HTMLLIElement>(':scope > li').forEach((item, at) => (item.value = list.start + at));

  const later = breaksIn(flow)
    .reverse()
    .map((block) => cutFrom(block, flow));
  const pages = [flow, ...later.reverse()];
  const title = ['h1', '[data-dateline]', '[data-scope]:not([hidden])'].map((part) => textOf(part, pack));
  sheets.replaceChildren(
    ...pages.map((page, at) => {
      const number = fill(words.page, { page: at + 1, pages: pages.length });
      const head = [
        element('span', {}, at > 0 ? title.filter(Boolean).join(' · ') : ''),
        element('b', {}, number),
      ];
      return element(
        'div',
        { className: 'sheet' },
        element('p', { className: 'running-head' }, ...head),
        page,
      );
    }),
  );
  for (const [at, page] of pages.entries()) {
    for (const { dataset } of page.querySelectorAll<HTMLElement>('[data-number]')) {
      for (const cell of sheets.querySelectorAll(`[data-page-of="${dataset.number}"]`))
        cell.textContent = fill(words.pageReference, { page: at + 1 });
    }
  }
}
