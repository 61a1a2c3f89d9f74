import { HASH_LENGTH, RELEASE, type Release } from './format.ts';
import type { Place } from './place.ts';

const PATIENCE_MS = 120_000;
const AT_ONCE = 6;

/** Fetches past the HTTP cache and past the worker, which leaves `no-store` requests alone. */
async function fresh(url: string, signal?: AbortSignal): Promise<Response> {
  const limit = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(url, {
    cache: 'no-store',
    signal: signal ? AbortSignal.any([signal, limit]) : limit,
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response;
}

export async function latestRelease(place: Place, signal?: AbortSignal): Promise<Release> {
  return (await (await fresh(place.url(RELEASE), signal)).json()) as Release;
}

/** Refuses a file of any other deployment than the one that listed it. */
export async function download(url: string, hash: string, signal?: AbortSignal): Promise<Response> {
  const response = await fresh(url, signal);
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  const found = Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
  if (found.slice(0, HASH_LENGTH) !== hash) throw new Error(`${url} is not the file that was listed.`);
  return new Response(bytes, { headers: { 'content-type': response.headers.get('content-type') ?? '' } });
}

/** Works through the items a few at a time. After a failure it starts no more, and throws when the rest end. */
export async function inLanes<Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<void> {
  const faults: unknown[] = [];
  const queue = items.values();
  async function lane(): Promise<void> {
    for (const item of queue) {
      if (faults.length > 0) return;
      await work(item).catch((fault: unknown) => faults.push(fault));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  if (faults.length > 0) throw faults[0];
}
