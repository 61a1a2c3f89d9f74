// Keeps a page's labels as the reader has set them: a list's rows, and a ruling's own cover.
import { isUnlocked, setUnlocked, stateOf, watchLocks, type LockState, type Unlocked } from './locks.ts';

async function fillRows(rows: HTMLElement, address: string): Promise<void> {
  const unlocked = (await (await fetch(address)).json()) as Unlocked;
  for (const place of rows.querySelectorAll<HTMLElement>('[data-covered]')) {
    const { covered = '', field } = place.dataset;
    place.textContent = unlocked[covered]?.[field as keyof Unlocked[string]] ?? place.textContent;
  }
}

async function showRows(rows: HTMLElement, { lock = '', from = '' }: DOMStringMap): Promise<void> {
  if (isUnlocked(lock)) {
    const failed = await fillRows(rows, from).then(
      () => false,
      () => true,
    );
    rows.querySelector('[data-failed]')?.toggleAttribute('hidden', !failed);
  }
  // Asked again, since it may have been locked while the file loaded.
  rows.hidden = !isUnlocked(lock);
}

for (const root of document.querySelectorAll<HTMLElement>('[data-lock]')) {
  const { lock = '' } = root.dataset;
  const rows = root.querySelector<HTMLElement>(':scope > [data-rows]');
  const cover = root.querySelector<HTMLDetailsElement>(':scope > details');
  const parts = root.querySelectorAll<HTMLElement>(':scope > .lock-row [data-when]');
  let drawn: LockState | undefined;

  const draw = (): void => {
    const state = stateOf(lock);
    if (state === drawn) return;
    for (const part of parts) part.hidden = !part.dataset.when?.split(' ').includes(state);
    if (rows) void showRows(rows, root.dataset);
    // A reader who opened the cover before this script arrived keeps it open.
    if (cover && (drawn || state !== 'locked')) cover.open = cover.hidden = state !== 'locked';
    drawn = state;
  };
  for (const button of root.querySelectorAll(':scope > .lock-row button')) {
    button.addEventListener('click', () => {
      setUnlocked(lock, !isUnlocked(lock));
      root.querySelector<HTMLElement>(':scope > .lock-row button:not([hidden])')?.focus();
    });
  }
  // A link to a paragraph waits until the cover is open. A notice that the ruling has changed comes first.
  cover?.addEventListener('toggle', () => {
    if (cover.open && location.hash)
      root.querySelector('[data-changed]:not([hidden]), :target')?.scrollIntoView();
  });
  draw();
  watchLocks(draw);
}
