import type { AstroInlineConfig } from 'astro';
import path from 'node:path';
import { leanPreload } from './lean-preload.ts';
import { oneLanguage } from './one-language.ts';
import { splitWords } from './split-words.ts';
import type { Workspace } from './workspace.ts';

/** Where a site is published. `base` starts and ends with a slash. */
export interface SiteAddress {
  origin: string | undefined;
  base: string;
}

/** Runs Astro on a workspace. Astro keeps files under the working folder, so that is the workspace meanwhile. */
export async function runAstro<Result>(
  workspace: Workspace,
  { origin, base }: SiteAddress,
  task: (astro: typeof import('astro'), config: AstroInlineConfig) => Promise<Result>,
): Promise<Result> {
  const { root } = workspace;
  const before = process.cwd();
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  process.chdir(root);
  try {
    // Both caches default to node_modules, which is only a link to the install.
    const [cacheDir, viteCache] = [path.join(root, '.cache/astro'), path.join(root, '.cache/vite')];
    const config: AstroInlineConfig = {
      root,
      base,
      cacheDir,
      logLevel: 'error',
      vite: { cacheDir: viteCache, plugins: [splitWords(root), oneLanguage(root), leanPreload(base)] },
    };
    return await task(await import('astro'), origin ? { ...config, site: origin } : config);
  } finally {
    process.chdir(before);
  }
}
