import type { Plugin } from 'vite';
import type { ScriptGraph } from '../../offline/format.ts';

/** A plugin for any build of browser scripts. It adds to `graph` what each chunk imports. */
export function recordImports(graph: ScriptGraph): Plugin {
  return {
    name: 'casebook:record-imports',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    generateBundle: {
      // After Vite has removed the chunks that held only CSS.
      order: 'post',
      handler(_options, bundle) {
        for (const chunk of Object.values(bundle)) {
          if (chunk.type !== 'chunk') continue;
          const { importedCss = [], importedAssets = [] } = chunk.viteMetadata ?? {};
          graph[chunk.fileName] = {
            eager: [...chunk.imports, ...importedCss],
            lazy: [...chunk.dynamicImports, ...importedAssets],
          };
        }
      },
    },
  };
}

/** These files and all that they import, lazily or not. */
export function reachableFrom(roots: Iterable<string>, graph: ScriptGraph): Set<string> {
  const reached = new Set(roots);
  // A set's iterator also visits what is added on the way.
  for (const file of reached) {
    const { eager = [], lazy = [] } = graph[file] ?? {};
    for (const imported of [...eager, ...lazy]) reached.add(imported);
  }
  return reached;
}
