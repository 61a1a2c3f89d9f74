export const PREVIEW_SIZE = { width: 1200, height: 630 } as const;

/** Cards cost build time, so a site with more rulings than this has one card a game. */
const MAX_RULING_PREVIEWS = 300;

/** The route of a page's preview image: its ruling's, or else its game's, or else the site's. */
export function previewImageRoute(rulingCount: number, game?: string, ruling?: string): string {
  if (ruling && rulingCount <= MAX_RULING_PREVIEWS) return `/cards/rulings/${ruling}.png`;
  return game ? `/cards/games/${game}.png` : '/cards/site.png';
}
