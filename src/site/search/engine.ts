import * as language from 'virtual:casebook/language';
import { searchOn } from '../../core/search/engine.ts';
import { FOLDER } from '../../core/search/format.ts';
import type { PagefindModule } from '../../core/search/open-index.ts';
import type { SearchEngine } from '../../core/search/types.ts';

/** Search in the browser. `base` ends in a slash. Nothing loads until the first search. */
export function createSearch(base: string): SearchEngine {
  const folder = base + FOLDER;
  let failures = 0;
  return searchOn({
    folder,
    language,
    fetch: (url, options) => fetch(url, options),
    async importPagefind() {
      try {
        // Browsers cache a failed import, so a retry needs a new URL.
        const address = `${folder}pagefind.js${failures > 0 ? `?retry=${failures}` : ''}`;
        // Vite's dev server would rewrite a URL that is not absolute.
        return (await import(/* @vite-ignore */ new URL(address, location.href).href)) as PagefindModule;
      } catch (error) {
        failures += 1;
        throw error;
      }
    },
  });
}
