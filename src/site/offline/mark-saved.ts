import { element } from '../dom.ts';
import { isSaved, type State } from './saved-set.ts';
import { offline as words } from '#words';

/** Labels the home page's tiles of saved games and, when the page is itself a saved copy, those of the others. */
export function markSavedGames(state: State | undefined): void {
  const isOffline = document.querySelector('.offline-copy') !== null;
  for (const tile of document.querySelectorAll<HTMLElement>('.game-tiles [data-game]')) {
    tile.querySelector('.saved-mark')?.remove();
    const saved = isSaved(state, tile.dataset.game);
    const className = `saved-mark badge ${saved ? 'current' : 'unchecked'}`;
    if (saved || isOffline)
      tile
        .querySelector('.standing')
        ?.append(element('span', { className }, saved ? words.gameSaved : words.gameNotSaved));
  }
}
