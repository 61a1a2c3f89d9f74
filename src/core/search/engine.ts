import { answer } from './answer.ts';
import { FOLDER } from './format.ts';
import { openIndex, type Host, type Index, type PagefindModule } from './open-index.ts';
import type { SearchEngine } from './types.ts';

/** Search in the browser. `base` ends in a slash. Nothing loads until the first search. */
export function createSearch(base: string): SearchEngine {
  const folder = base + FOLDER;
  let failures = 0;
  return searchOn({
    folder,
    fetch: (url, options) => fetch(url, options),
    async importPagefind() {
      try {
        // A browser remembers a failed import by its address.
        const address = `${folder}pagefind.js${failures > 0 ? `?retry=${failures}` : ''}`;
        // Vite's dev server would rewrite any address that is not whole.
        return (await import(/* @vite-ignore */ new URL(address, location.href).href)) as PagefindModule;
      } catch (error) {
        failures += 1;
        throw error;
      }
    },
  });
}

export function searchOn(host: Host): SearchEngine {
  let opened: Promise<Index> | undefined;
  return {
    async search(query, most) {
      const index = (opened ??= openIndex(host));
      try {
        return await answer(query, most, await index);
      } catch (error) {
        // The next search starts afresh: the site may have been published again since this index was opened.
        if (opened === index) opened = undefined;
        throw error;
      }
    },
  };
}
