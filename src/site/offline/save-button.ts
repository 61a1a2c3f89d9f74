import { WORKER } from './format.ts';
import { fill } from '../../core/words/phrases.ts';
import { latestRelease } from './download.ts';
import { markSavedGames } from './mark-saved.ts';
import { dateInWords, Place } from './place.ts';
import { isFull, isSaved, packsOf, SavedSet } from './saved-set.ts';
import { offline as words } from '#words';

const place = new Place(import.meta.env.BASE_URL);
const set = new SavedSet(place);
const language = document.documentElement.lang;
/** Plain HTTP, Lockdown Mode and the browsers inside some apps have no workers. Older browsers cannot compress. */
const canSave = 'serviceWorker' in navigator && 'CompressionStream' in window;
/** Safari sets `standalone`, which is true for a site opened from the Home Screen. Only there is storage kept. */
const mayBeCleared = 'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

function mountSaveButton(
  root: HTMLElement,
  button: HTMLButtonElement,
  note: Element,
  bar: HTMLProgressElement,
): void {
  const { game } = root.dataset;
  const say = (text: string): void => void (note.textContent !== text && (note.textContent = text));
  function offer(label: string, action: () => unknown): void {
    button.textContent = label;
    button.onclick = action;
    button.disabled = false;
  }

  async function show(problem?: string): Promise<void> {
    bar.hidden = true;
    const state = await set.state();
    markSavedGames(state);
    root.querySelector('[role=note]')?.toggleAttribute('hidden', !(mayBeCleared && isSaved(state, game)));
    if (state && isSaved(state, game)) {
      offer(words.remove, () =>
        set.remove(game).then(
          () => show(),
          () => show(words.notRemoved),
        ),
      );
      return say(problem ?? fill(words.saved, { date: dateInWords(state.savedAt, language) }));
    }
    offer(words.save, save);
    say(problem ?? (await size().catch(() => words.unreachable)));
  }

  async function size(): Promise<string> {
    const packs = packsOf(await latestRelease(place), game ? [game] : 'all');
    const megabytes = Math.max(0.1, packs.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6);
    const unit = { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 } as const;
    return fill(game ? words.sizeOfGame : words.sizeOfAll, {
      size: megabytes.toLocaleString(language, unit),
    });
  }

  async function save(): Promise<void> {
    const stop = new AbortController();
    const onProgress = (share: number): void => {
      bar.value = share;
      // In tens, because a screen reader speaks each change.
      say(fill(words.progress, { percent: Math.floor(share * 10) * 10 }));
    };
    // Read by register.ts.
    root.toggleAttribute('data-save-begun', true);
    offer(words.cancel, () => stop.abort());
    bar.hidden = false;
    onProgress(0);
    try {
      // Files are no use offline without the worker that serves them.
      await navigator.serviceWorker.register(place.url(WORKER));
      await set.save(game, { signal: stop.signal, onProgress });
    } catch (error) {
      return show(stop.signal.aborted ? undefined : isFull(error) ? words.full : words.failed);
    }
    await show();
    // WebKitGTK has no `storage`.
    navigator.storage?.persist().catch(() => undefined);
  }

  if (canSave) show().catch(() => say(words.unsupported));
  else say(words.unsupported);
}

for (const root of document.querySelectorAll<HTMLElement>('.save-offline')) {
  const [button, note, bar] = [
    root.querySelector('button'),
    root.querySelector('p'),
    root.querySelector('progress'),
  ];
  if (button && note && bar) mountSaveButton(root, button, note, bar);
}
