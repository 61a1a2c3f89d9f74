import { HASH_LENGTH, RELEASE, type Release } from './format.ts';
import type { Place } from './place.ts';

const TIMEOUT_MS = 120_000;
const CONCURRENCY = 6;

/** Safari lacks `AbortSignal.any` before 17.4. */
function withTimeout(signal?: AbortSignal): AbortSignal {
  signal?.throwIfAborted();
  const either = new AbortController();
  for (const cause of [signal, AbortSignal.timeout(TIMEOUT_MS)])
    cause?.addEventListener('abort', () => either.abort(cause.reason), { signal: either.signal });
  return either.signal;
}

/** Bypasses both the HTTP cache and the service worker, which ignores `no-store` requests. */
async function fresh(url: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(url, { cache: 'no-store', signal: withTimeout(signal) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response;
}

export async function latestRelease(place: Place, signal?: AbortSignal): Promise<Release> {
  return (await (await fresh(place.url(RELEASE), signal)).json()) as Release;
}

/** Checks the file's hash, so that files from two deployments are never saved together. */
export async function download(url: string, hash: string, signal?: AbortSignal): Promise<Response> {
  const response = await fresh(url, signal);
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  const found = Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
  if (found.slice(0, HASH_LENGTH) !== hash) throw new Error(`${url} is not the file that was listed.`);
  return new Response(bytes, { headers: { 'content-type': response.headers.get('content-type') ?? '' } });
}

/** Works through the items a few at a time. After a failure it starts no more, and throws when the rest end. */
export async function forEachLimited<Item>(
  items: Item[],
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const errors: unknown[] = [];
  const queue = items.values();
  async function lane(): Promise<void> {
    for (const item of queue) {
      if (errors.length > 0) return;
      await work(item).catch((error: unknown) => errors.push(error));
    }
  }
  await Promise.all(Array.from({ length: CONCURRENCY }, lane));
  if (errors.length > 0) throw errors[0];
}
