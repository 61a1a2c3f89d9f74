import { answer } from './answer.ts';
import { openIndex, type Host, type Index } from './open-index.ts';
import type { SearchEngine } from './types.ts';

/** Opens the index at the first search. */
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
