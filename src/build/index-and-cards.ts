import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Casebook } from '../model/types.ts';

/** The search index and the preview cards, by path in the site. A second core makes them while Astro runs. */
export async function indexAndCards(casebook: Casebook): Promise<Map<string, Uint8Array>> {
  const worker = new Worker(new URL('index-and-cards.worker.ts', import.meta.url), { workerData: casebook });
  const [files] = (await once(worker, 'message')) as [Map<string, Uint8Array>];
  return files;
}
