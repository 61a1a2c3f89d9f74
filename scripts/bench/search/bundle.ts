// Bundles our search's scripts on their own, with one language, as a site does.
import path from 'node:path';
import { build, type Rolldown } from 'vite';
import { languageModuleSource } from '../../../src/node/search/language.ts';
import { SHOWN } from './ours.ts';

const SOURCE = path.join(import.meta.dirname, '../../../src');

/** The results panel and Preact are imported to be counted: the site loads them when search is first wanted. */
export const OUR_DRIVER = `
  import '/scripts/mount.js';
  import { createSearch } from '/scripts/engine.js';
  const engine = createSearch(location.href);
  export async function search(q) {
    const { hits } = await engine.search({ q, game: '', keyword: '', phase: '', isUnlocked: () => true }, ${SHOWN});
    return hits.map(({ id }) => id);
  }`;

export async function ourScripts(language: string): Promise<Map<string, Buffer>> {
  const id = 'virtual:casebook/language';
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: id,
        resolveId: (source) => (source === id ? `\0${id}` : undefined),
        load: (source) => (source === `\0${id}` ? languageModuleSource(language) : undefined),
      },
    ],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: ['site/search/mount.tsx', 'site/search/engine.ts'].map((entry) => path.join(SOURCE, entry)),
        preserveEntrySignatures: 'strict',
        output: { entryFileNames: 'scripts/[name].js', chunkFileNames: 'scripts/[name]-[hash].js' },
      },
    },
  })) as Rolldown.RolldownOutput;
  const chunks = output.filter((file) => file.type === 'chunk');
  return new Map(chunks.map(({ fileName, code }) => [fileName, Buffer.from(code)]));
}
