// The only citing code that a ruling loads: the one-tap link. The dialogs are lazy-loaded.
import { copy } from './copy.ts';
import { citedLink } from './link.ts';

const bar = document.querySelector<HTMLElement>('[data-cite]');
const status = bar?.querySelector('p');
const shares = 'share' in navigator && matchMedia('(pointer:coarse)').matches;
let timer: number | undefined;

function say(message = ''): void {
  status?.replaceChildren(message);
  clearTimeout(timer);
  if (message) timer = window.setTimeout(say, 5000);
}

function open(view: string): void {
  import('./dialogs.ts').then(
    ({ openDialog }) => openDialog(view, citedLink, copy),
    () => say(`${bar?.dataset.failed} ${citedLink()}`),
  );
}

if (shares) bar?.querySelector('button')?.replaceChildren(bar.dataset.share ?? '');
bar?.addEventListener('click', ({ target }) => {
  const view = (target as Element).closest('button')?.value;
  if (view === 'link') {
    const url = citedLink();
    // eslint-disable-next-line no-restricted-properties -- `shares` has checked for it.
    (shares ? navigator.share({ url }) : copy(url).then(() => say(bar.dataset.copied))).catch(
      ({ name }: Error) => name === 'AbortError' || open('uncopied'),
    );
  } else if (view) open(view);
});
