import { searchOn } from '../../core/search/engine.ts';
import { FOLDER } from '../../core/search/format.ts';
import type { PagefindModule } from '../../core/search/open-index.ts';
import type { SearchEngine } from '../../core/search/types.ts';
import { loadLanguage } from './language.ts';

/** The site's own search over the files of `searchIndexFiles`, for tests and benchmarks. `fetched` lists those read. */
export async function searchOver(
  files: Map<string, Buffer>,
  languageTag: string,
): Promise<SearchEngine & { fetched: Set<string> }> {
  const fetched = new Set<string>();
  function fetchFile(url: string): Promise<Response> {
    const path = url.replace(/^\/|\?.*$/g, '');
    const file = files.get(path);
    if (file) fetched.add(path);
    return Promise.resolve(file ? new Response(new Uint8Array(file)) : new Response(null, { status: 404 }));
  }

  async function importPagefind(): Promise<PagefindModule> {
    const response = await fetchFile(`/${FOLDER}pagefind.js`);
    if (!response.ok) throw new Error('Search could not load pagefind.js.');
    // Each engine gets its own copy of the module, with its own fetch, so that several can live in one process.
    const own = `let fetch; export const setFetch = (own) => { fetch = own; }; // ${crypto.randomUUID()}\n`;
    const source = Buffer.from(own + (await response.text()));
    const address = `data:text/javascript;base64,${source.toString('base64')}`;
    const module = (await import(/* @vite-ignore */ address)) as PagefindModule & {
      setFetch(own: unknown): void;
    };
    module.setFetch(fetchFile);
    return module;
  }

  const language = await loadLanguage(languageTag);
  return { ...searchOn({ folder: `/${FOLDER}`, language, fetch: fetchFile, importPagefind }), fetched };
}
