import { Worker } from 'node:worker_threads';
import { InputError } from '../core/problem.ts';
import type { Casebook } from '../core/content/types.ts';

/** The search index and the preview cards, by path in the site. A second core makes them while Astro runs. */
export function indexAndPreviews(casebook: Casebook): Promise<Map<string, Uint8Array>> {
  const worker = new Worker(new URL('in-background.worker.ts', import.meta.url), { workerData: casebook });
  return new Promise((resolve, reject) => {
    // If Pagefind's process dies, its calls never settle, and the worker ends without an error.
    const stopped = (): void =>
      reject(
        new InputError(
          'Pagefind stopped before the search index was made.',
          'Check that there is memory to spare, and build again.',
        ),
      );
    worker.once('message', resolve).once('error', reject).once('exit', stopped);
  });
}
