import { readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { build, normalizePath, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import { ENTRY_POINTS } from '../../node/club-widgets/entry-points.ts';
import { BROWSER_TARGET } from './browser-target.ts';

const VIEW = path.join(import.meta.dirname, '../calculators');
const FILE_NAME = 'assets/[name].[hash].js';
const OWNER = '?of=';

/** For Astro's bundles and ours. No tsconfig.json applies to an installed copy, so JSX is set here. */
export const COMPILE_OPTIONS = {
  resolve: { alias: ENTRY_POINTS },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
} satisfies InlineConfig;

export interface WidgetScripts {
  /** By path in the site. */
  files: Map<string, string>;
  /** What `virtual:casebook/scripts` exports. */
  addresses: Record<string, string>;
}

/** The files that a page may name: these widgets, the view, and the parts of it that are lazy-loaded. */
function withView(widgets: ReadonlyMap<string, string>): [name: string, file: string][] {
  const view = ['hydrate.ts', ...readdirSync(path.join(VIEW, 'parts')).map((file) => `parts/${file}`)];
  return [
    ...widgets,
    ...view.map((file): [string, string] => [`view/${path.parse(file).name}`, path.join(VIEW, file)]),
  ];
}

/** `dev` bundles nothing, and serves the source. */
export function sourceScripts(widgets: ReadonlyMap<string, string>): WidgetScripts['addresses'] {
  return Object.fromEntries(
    withView(widgets).map(([name, file]) => [name, encodeURI(path.posix.join('/@fs', normalizePath(file)))]),
  );
}

/** Bundles the view and these widgets. Astro could too, but it cannot tell a page a script's address to preload. */
export async function bundleWidgets(
  widgets: ReadonlyMap<string, string>,
  base: string,
  plugins: Plugin[],
): Promise<WidgetScripts> {
  if (widgets.size === 0) return { files: new Map(), addresses: {} };
  const entry = [
    path.join(VIEW, 'hydrate.ts'),
    ...[...widgets.values()].map((file, at) => file + OWNER + at),
  ];
  const [bundle] = (await build({
    ...COMPILE_OPTIONS,
    configFile: false,
    envDir: false,
    publicDir: false,
    base,
    logLevel: 'error',
    plugins: [...plugins, ownCopies()],
    build: {
      write: false,
      target: BROWSER_TARGET,
      lib: { entry, formats: ['es'] },
      rolldownOptions: {
        // The parts import from the view's own file, and need no third.
        preserveEntrySignatures: 'allow-extension',
        output: { minify: true, comments: false, entryFileNames: FILE_NAME, chunkFileNames: FILE_NAME },
      },
    },
  })) as Rolldown.RolldownOutput[];
  const chunks = bundle?.output.filter((file) => file.type === 'chunk') ?? [];
  const bySource = new Map(chunks.map((chunk) => [chunk.facadeModuleId?.split(OWNER)[0], chunk.fileName]));
  return {
    files: new Map(chunks.map(({ fileName, code }) => [fileName, code])),
    addresses: Object.fromEntries(
      withView(widgets).map(([name, file]) => [name, base + bySource.get(normalizePath(realpathSync(file)))]),
    ),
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
