import type { Plugin } from 'vite';

const COPY = '\0preload-for:';

/**
 * Replaces the helper that Vite wraps around each `import()`. Its own is a kilobyte and a round trip on every
 * page, mostly for stylesheets, which none of our scripts link. Each script gets a copy of this one.
 */
export function leanPreload(base: string): Plugin {
  const helper = `export function __vitePreload(load, files = []) {
    for (const file of files) {
      const href = ${JSON.stringify(base)} + file;
      document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
    }
    return load();
  }`;
  return {
    name: 'casebook:lean-preload',
    apply: 'build',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'client',
    resolveId: { filter: { id: /vite\/preload-helper/ }, handler: (_, importer) => `${COPY}${importer}.js` },
    load: { filter: { id: new RegExp(`^${COPY}`) }, handler: () => helper },
  };
}
