import { element, textOf } from '../dom.ts';
import type { Citation } from './forms.ts';
import { qrPath } from './qr.ts';
import { scannable } from './scannable.ts';
import { unsaidPart } from '../restated.ts';
import { cite as words } from '#words';

/** A widget input as "label: value". An input with several values gives only its label. */
function setting(field: Element): string {
  const box = field.querySelector('input');
  if (field.matches('.w-is-toggle'))
    return `${textOf('label', field)}: ${box?.checked ? words.ticked : words.unticked}`;
  const name = field.querySelector('.w-label')?.firstChild?.textContent?.trim() ?? '';
  if (field.matches('.w-is-stepper'))
    return `${name}: ${box?.value} ${textOf('.w-stepper > span', field)}`.trim();
  if (!field.matches('.w-is-choice')) return name;
  const chosen = field.querySelector(':checked');
  return `${name}: ${(chosen?.closest('label') ?? chosen)?.textContent.trim()}`;
}

/** Why a widget has no answer, if it has none. While it loads, it still holds its example, out of sight. */
function whyWithheld(widget: Element): string[] {
  const status = [...widget.querySelectorAll('.w-status > p')].filter((line) => line.getClientRects()[0]);
  const notices = widget.querySelectorAll('[data-withheld] :is([data-answer], [data-notice])');
  return Array.from(status[0] ? status : notices, ({ textContent }) => textContent);
}

function workedResult(widget: Element): Node {
  const [reason, ...details] = whyWithheld(widget);
  if (reason) {
    const lines = details.map((detail) => element('small', {}, detail));
    return element('div', { className: 'cite-result' }, element('p', {}, reason), ...lines);
  }
  // List the assumed inputs, or a figure that depends on them would look like part of the ruling.
  const assumed = Array.from(widget.querySelectorAll('.w-assumptions > .w-field'), setting).join(' · ');
  const figures = [...widget.querySelectorAll('.w-figures > div')].map((figure) =>
    element('div', {}, element('dt', {}, textOf('dt', figure)), element('dd', {}, textOf('output', figure))),
  );
  return element(
    'div',
    { className: 'cite-result' },
    element('p', {}, textOf('[data-answer]', widget)),
    figures.length > 0 ? element('dl', {}, ...figures) : '',
    assumed && element('small', {}, `${words.assumed} ${assumed}`),
  );
}

function qrFigure(link: string): Node {
  const { text, caption } = scannable(link);
  const figure = element('figure', {}, element('figcaption', {}, caption));
  if (!text) return figure;
  const { size, d } = qrPath(text);
  // As an image it stays dark on white, even where the system forces its own colours.
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges"><path fill="#fff" d="M0 0h${size}v${size}H0z"/><path d="${d}"/></svg>`;
  figure.prepend(element('img', { alt: words.qr, src: `data:image/svg+xml,${encodeURIComponent(svg)}` }));
  return figure;
}

export function tableView({ question, verdict, warning, standing, link }: Citation): Node[] {
  const heading = unsaidPart(question, verdict);
  const ruling = element(
    'div',
    { className: 'cite-ruling', tabIndex: 0, role: 'group', ariaLabel: question },
    element('h2', { className: heading ? '' : 'visually-hidden' }, heading || question),
    warning && element('p', { className: 'notice lapsed' }, warning),
    element('p', { className: warning ? 'cite-verdict set-aside' : 'cite-verdict' }, verdict),
    element('p', { className: 'cite-standing' }, standing),
    ...Array.from(
      document.querySelectorAll('[data-widget]:not(details:not([open]) + [hidden] *)'),
      workedResult,
    ),
  );
  return [ruling, qrFigure(link)];
}

/** Sets the type smaller, and then the QR code, until nothing is cut off. */
export function shrinkToFit(dialog: HTMLElement): void {
  const ruling = dialog.querySelector('.cite-ruling');
  for (const size of ['tight', 'tighter', 'scrolling']) {
    if (ruling && ruling.scrollHeight > ruling.clientHeight) dialog.classList.add(size);
  }
}
