import { globSync } from 'node:fs';
import path from 'node:path';
import type { InlineConfig, Plugin } from 'vite';
import { ENTRY_POINTS } from '../../node/club-widgets/entry-points.ts';
import { findWidgetFile } from '../../core/widgets/files.ts';
import type { WidgetRef } from '../../core/widgets/no-code/spec.ts';
import { splitWords } from './split-words.ts';

const VIEW = 'src/site/calculators/hydrate.ts';
const JSX = 'src/site/calculators/screen/jsx.ts';
const WIDGET_FILES = ['src/games/*/widgets/*.ts', 'src/core/widgets/no-code/*.ts', 'club-widgets/*.ts'];
const FILE_NAME = 'assets/[name].[hash].js';
const OWNER = '?of=';

export interface WidgetScripts {
  /** By path in the site. */
  files: Map<string, string>;
  /** The route of each script, by the path of its source from the workspace's root. */
  routes: Record<string, string>;
}

/** Bundles the view, its parts and these widgets. Astro could too, but it cannot tell a page a script's address. */
export async function bundleWidgets(
  root: string,
  used: readonly WidgetRef[],
  base: string,
): Promise<WidgetScripts> {
  const scripts: WidgetScripts = { files: new Map(), routes: {} };
  if (used.length === 0) return scripts;
  const fromRoot = (file: string): string => `/${file.replaceAll('\\', '/')}`;
  const all = globSync(WIDGET_FILES, { cwd: root }).map(fromRoot);
  const widgets = [...new Set(used.map((ref) => findWidgetFile(all, ref)))].sort();
  const { build } = await import('vite');
  const bundles = [await build(configFor(root, widgets, base))].flat();
  for (const chunk of bundles.flatMap((bundle) => ('output' in bundle ? bundle.output : []))) {
    if (chunk.type !== 'chunk') continue;
    scripts.files.set(chunk.fileName, chunk.code);
    const source = chunk.facadeModuleId?.split(OWNER)[0];
    if (source) scripts.routes[fromRoot(path.relative(root, source))] = `/${chunk.fileName}`;
  }
  return scripts;
}

function configFor(root: string, widgets: readonly string[], base: string): InlineConfig {
  const jsx = path.join(root, JSX);
  const entry = [VIEW, ...widgets.map((file, at) => file + OWNER + at)].map((file) => path.join(root, file));
  return {
    configFile: false,
    envDir: false,
    publicDir: false,
    root,
    base,
    logLevel: 'error',
    resolve: { alias: ENTRY_POINTS },
    oxc: { jsx: { runtime: 'classic', pragma: '$jsx', pragmaFrag: '$Fragment', development: false } },
    plugins: [ownCopies(), splitWords(root)],
    build: {
      write: false,
      lib: { entry, formats: ['es'] },
      rolldownOptions: {
        transform: { inject: { $jsx: [jsx, 'jsx'], $Fragment: [jsx, 'Fragment'] } },
        // The parts import from the view's own file, and need no third.
        preserveEntrySignatures: 'allow-extension',
        output: { minify: true, comments: false, entryFileNames: FILE_NAME, chunkFileNames: FILE_NAME },
      },
    },
  };
}

/** Gives each widget its own copy of what it imports, cut to what it uses. Shared, that would be a dozen small files. */
function ownCopies(): Plugin {
  return {
    name: 'casebook:own-copies',
    enforce: 'pre',
    async resolveId(source, importer) {
      const [from, owner] = importer?.split(OWNER) ?? [];
      if (owner === undefined) return undefined;
      const resolved = await this.resolve(source, from);
      return resolved?.id.endsWith('.ts') ? resolved.id + OWNER + owner : resolved;
    },
  };
}
