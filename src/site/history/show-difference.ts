import type { Difference, Run } from '../../core/content/history/difference.ts';
import { addStyles, element } from '../dom.ts';
import styles from './difference.css?inline';
import { history as words, site } from '#words';

/** Unchanged words kept on each side of a change. */
const CONTEXT = 8;

export async function showDifference(notice: HTMLElement, address: string): Promise<void> {
  const response = await fetch(address);
  // Some hosts answer 403 for a file that is not there.
  if ([403, 404].includes(response.status)) return notice.querySelector('p')?.append(words.notKept);
  const difference = (await response.json()) as Difference;
  addStyles(styles);
  const box = element(
    'details',
    { className: 'difference', open: true },
    element('summary', {}, words.whatChanged),
    element('p', {}, element('del', {}, words.removedWords), ' ', element('ins', {}, words.addedWords)),
    element(
      'dl',
      {},
      ...difference.flatMap(({ part, runs, spoiler }, at) => [
        ...(part === difference[at - 1]?.part ? [] : [element('dt', {}, words.parts[part])]),
        element('dd', {}, ...(spoiler ? [cover(runs.flatMap(draw))] : runs.flatMap(draw))),
      ]),
    ),
  );
  notice.append(box);
}

/** The same markup as a body's <Spoiler>. */
function cover(content: (Node | string)[]): Node {
  const toggle = element('details', {}, element('summary', {}, site.showSpoiler));
  return element('div', { className: 'spoiler' }, toggle, element('div', { hidden: true }, ...content));
}

function draw([kind, text]: Run, at: number, runs: Run[]): (Node | string)[] {
  if (text.trim() === '') return [text];
  if (kind !== 'same') return [element(kind, {}, text.trimEnd()), /\s$/.exec(text)?.[0] ?? ''];
  const all = text.split(/(?<=\s)/);
  const [start, end] = [at === 0 ? 0 : CONTEXT, all.length - (at === runs.length - 1 ? 0 : CONTEXT)];
  if (end - start < CONTEXT) return [text];
  const fold = element('button', { ariaLabel: words.unfold }, '…');
  fold.addEventListener('click', () => {
    const opened = element('span', { tabIndex: -1 }, all.slice(start, end).join(''));
    fold.replaceWith(opened);
    opened.focus({ preventScroll: true });
  });
  return [all.slice(0, start).join(''), fold, all.slice(end).join('')];
}
