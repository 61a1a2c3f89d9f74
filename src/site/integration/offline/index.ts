import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { WORKER, type ScriptGraph } from '../../offline/format.ts';
import type { Casebook } from '../../../core/content/types.ts';
import { bundleWorker } from './bundle-worker.ts';
import { releaseFiles } from './release.ts';

/**
 * Adds the service worker, and the lists of what can be saved, to a site that is otherwise complete.
 * `imports` is what `recordImports` gathered from every bundle of the site's scripts.
 */
export async function addOfflineSupport(
  built: string,
  casebook: Casebook,
  base: string,
  imports: ScriptGraph,
): Promise<void> {
  const files = releaseFiles(built, casebook.games, base, imports).set(WORKER, await bundleWorker(built));
  for (const [name, text] of files) {
    mkdirSync(path.dirname(path.join(built, name)), { recursive: true });
    writeFileSync(path.join(built, name), text);
  }
}
