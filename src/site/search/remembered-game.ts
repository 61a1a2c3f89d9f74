/** The key includes the base path, because sites on one host share localStorage. */
const KEY = `casebook:${import.meta.env.BASE_URL}:game`;

function rememberedGame(): string {
  try {
    return localStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}

/** The filter that a fresh search starts with. It never hides `from`, the game that the reader is looking at. */
export function gameToRecall(games: ReadonlyMap<string, string>, from: string | undefined): string {
  const game = rememberedGame();
  return games.has(game) && (!from || from === game) ? game : '';
}

export function rememberGame(game: string): void {
  try {
    localStorage.setItem(KEY, game);
  } catch {
    // Storage is switched off, so the choice lasts for this page only.
  }
}
