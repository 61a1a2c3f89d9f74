import { render } from 'preact';
import { createSearch } from '../../search/engine.ts';
import type { Query } from '../../search/types.ts';
import { addStyles } from '../dom.ts';
import { readQuery, wordsOfPath, writeQuery } from './address.ts';
import { walkWithArrowKeys } from './arrow-keys.ts';
import { Panel, type Outcome } from './Panel.tsx';
import { rememberedGame, rememberGame } from './remembered-game.ts';
import styles from './results.css?inline';

const PAGE = 8;
/** Long enough to skip the keystrokes of a fast typist, which on a weak signal would each cost a request. */
const TYPING_MS = 90;

/** Brings a search box to life. The query is kept in the history entry, so that Back returns to it. */
export function mountSearch(root: HTMLElement, input: HTMLInputElement, target: Element): void {
  addStyles(styles);
  const engine = createSearch(import.meta.env.BASE_URL);
  const gameNames = new Map(Object.entries(JSON.parse(root.dataset.games ?? '{}') as Record<string, string>));
  const place = root.dataset.search;
  const ownsAddress = place === 'page' || place === 'home';
  let query = readQuery('');
  let outcome: Outcome = { state: 'idle' };
  let latest = 0;
  let timer: number | undefined;

  const draw = (next: Outcome): void => {
    outcome = next;
    render(
      <Panel
        {...{ query, outcome, gameNames, filter }}
        issues={root.dataset.issues}
        retry={() => void run()}
        showMore={() => void showMore()}
      />,
      target,
    );
  };
  const run = async (most = PAGE): Promise<void> => {
    clearTimeout(timer);
    const turn = ++latest;
    if (!writeQuery({ ...query, game: place === 'page' ? query.game : '' })) return draw({ state: 'idle' });
    draw({ state: 'loading', found: outcome.found });
    const next = await engine.search(query, most).then(
      (found): Outcome => ({ state: 'done', found }),
      (): Outcome => ({ state: 'failed' }),
    );
    // A slow answer to an earlier query must not replace a later one.
    if (turn === latest) draw(next);
  };
  const showMore = async (): Promise<void> => {
    const shown = outcome.found?.hits.length ?? PAGE;
    await run(shown * 2);
    // The new results come before the button, where Tab would pass them by.
    if (document.activeElement !== input)
      target.querySelectorAll<HTMLElement>('a[data-result]')[shown]?.focus();
  };
  const record = (how: 'pushState' | 'replaceState'): void => {
    const search = writeQuery(query);
    if (ownsAddress) history[how](null, '', location.pathname + search);
    else history.replaceState({ search }, '');
  };
  const filter = (change: Partial<Query>): void => {
    query = { ...query, ...change };
    if (change.game !== undefined) rememberGame(change.game);
    record('pushState');
    void run();
  };
  const restore = (typed = ''): void => {
    const kept = ownsAddress
      ? location.search
      : ((history.state as { search?: string } | null)?.search ?? '');
    query = readQuery(kept);
    // A link means the same to everyone, so the remembered game applies only to a fresh search.
    if (!writeQuery(query) && place !== 'missing' && gameNames.has(rememberedGame()))
      query.game = rememberedGame();
    input.value = query.q = typed || query.q || (place === 'missing' ? wordsOfPath(location.pathname) : '');
    if (typed) record('replaceState');
    void run();
  };

  let submitted = false;
  input.addEventListener('input', () => {
    query = { ...query, q: input.value };
    latest++;
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      // A submitted query keeps its place in the history; what is typed after it starts a new one.
      record(submitted ? 'pushState' : 'replaceState');
      submitted = false;
      void run();
    }, TYPING_MS);
  });
  input.form?.addEventListener('submit', (event) => {
    event.preventDefault();
    if (place !== 'page') return location.assign(`${input.form?.action}${writeQuery(query)}`);
    if (writeQuery(query) !== location.search) record(submitted ? 'pushState' : 'replaceState');
    submitted = true;
    // On a phone the keyboard covers the results.
    if (matchMedia('(pointer: coarse)').matches) input.blur();
    void run();
  });
  if (ownsAddress) addEventListener('popstate', () => restore());
  walkWithArrowKeys(root, input);
  restore(input.value);
  submitted = place === 'page' && query.q !== '';
}
