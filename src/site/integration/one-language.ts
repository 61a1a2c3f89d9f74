import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';

/** A row of the table in search/language/load.ts. Formatting may wrap it onto lines that are indented more. */
const ROW = /^ {2}([a-z]{2,3}): (?:async )?\(\) =>.*(?:\n {3,}.*)*\n/gm;
const LAZY_IMPORT = /import\(('[^']+')\)/g;

/**
 * Bundles the site's stemmer and stop words with search, and leaves out every other language's. As lazy scripts
 * they would all be saved for offline use, and the site's own would cost a round trip.
 */
export function oneLanguage(root: string): Plugin {
  return {
    name: 'casebook:one-language',
    apply: 'build',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'client',
    transform: {
      filter: { id: /src\/search\/language\/load\.ts$/ },
      handler(source) {
        const staged = readFileSync(path.join(root, 'staged/casebook.json'), 'utf8');
        const { site } = JSON.parse(staged) as { site: { language: string } };
        const imports: string[] = [];
        const code = source
          .replace(ROW, (row, key) => (key === languageKey(site.language) ? row : ''))
          .replace(LAZY_IMPORT, (_, specifier: string) => {
            const name = `bundled${imports.length}`;
            imports.push(`import * as ${name} from ${specifier};`);
            return `Promise.resolve(${name})`;
          });
        return [...imports, code].join('\n');
      },
    },
  };
}

function languageKey(tag: string): string {
  const [code = ''] = tag.toLowerCase().split('-');
  return code === 'nb' || code === 'nn' ? 'no' : code;
}
