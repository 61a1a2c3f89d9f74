import { searchIndexFiles } from '../../../src/node/search/build-index.ts';
import { loadFolder } from '../../../src/node/load-folder.ts';
import { hasErrors, InputError } from '../../../src/core/problem.ts';
import type { Casebook } from '../../../src/core/content/types.ts';
import { searchOver } from '../../../src/node/search/open-index.ts';
import type { Searcher } from './score.ts';

/** As many results as the site shows at first. */
export const SHOWN = 8;

export function checkedCasebook(folder: string): Casebook {
  const { casebook, problems } = loadFolder(folder);
  if (hasErrors(problems))
    throw new InputError(`${folder} has errors.`, 'Run "casebook check --content" on it.');
  return casebook;
}

export async function ourSearcher(casebook: Casebook): Promise<Searcher> {
  const engine = await searchOver(await searchIndexFiles(casebook), casebook.site.language);
  return async (q) => {
    const { hits, offer } = await engine.search(
      { q, game: '', keyword: '', phase: '', isUnlocked: () => true },
      SHOWN,
    );
    return { found: hits.map(({ id }) => id), offered: hits.length > 0 && offer !== 'related' };
  };
}
