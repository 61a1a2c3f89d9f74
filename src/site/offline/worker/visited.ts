// Pages that the reader has opened, each with the scripts and pictures that it needs.
import { OFFLINE_PAGE, unescapedAddress, type Release } from '../format.ts';
import { MANIFEST, FOLDER, type Manifest } from '../../../core/search/format.ts';
import { SAVED_AT } from '../place.ts';
import { isNamedByContent, ownPath, place, savedSet, storeOf } from './site.ts';

const MOST_PAGES = 100;
const PATIENCE_MS = 60_000;
const IN_PAGE = /(?:src="|<link [^>]*href=")([^"]+)"/g;
const STATIC_IMPORT = /(?:from|import)\s*["'`]([^"'`\s]+\.js)["'`]/g;
const ANY_ASSET = /["'`]([^"'`\s]+\.(?:js|css))["'`]/g;

/** What one pass over pages has reached, and the lazy scripts that it should follow, less their hashes. */
interface Walk {
  reached: Set<string>;
  lazy: Set<string>;
}

const withoutHash = (path: string): string => path.replace(/\.[\w-]+(\.\w+)$/, '$1');

export function revalidated(path: string): Promise<Response> {
  const cache = isNamedByContent(path) ? 'default' : 'no-cache';
  return fetch(place.url(path), { cache, signal: AbortSignal.timeout(PATIENCE_MS) });
}

export async function keepFile(path: string): Promise<Response | undefined> {
  const cache = await place.open(storeOf(path));
  const kept = isNamedByContent(path) && (await cache.match(place.url(path), { ignoreVary: true }));
  if (kept) return kept;
  const response = (isNamedByContent(path) && (await savedSet.match(path))) || (await revalidated(path));
  if (!response.ok) return undefined;
  await cache.put(place.url(path), response.clone());
  return response;
}

async function keepNeeds(text: string, from: string, walk: Walk): Promise<void> {
  const named = (pattern: RegExp): string[] =>
    [...text.matchAll(pattern)].flatMap(([, written = '']) => {
      const address = unescapedAddress(written);
      const against = new URL(address.startsWith('assets/') ? place.base : place.url(from), location.href);
      const path = URL.canParse(address, against) && ownPath(new URL(address, against).href);
      return path && /^(assets|media)\//.test(path) ? path : [];
    });
  const needs = [
    ...named(IN_PAGE),
    ...named(STATIC_IMPORT),
    ...named(ANY_ASSET).filter((path) => walk.lazy.has(withoutHash(path))),
  ];
  await Promise.all(
    needs.map(async (path) => {
      if (walk.reached.has(path)) return;
      walk.reached.add(path);
      const file = await keepFile(path);
      if (file && path.endsWith('.js')) await keepNeeds(await file.text(), path, walk);
    }),
  );
}

/** A page goes in after what it needs, so that a failure leaves the copy before it whole. */
async function store(path: string, response: Response, walk: Walk): Promise<void> {
  if (response.status >= 500) throw new Error(`${path} answered ${response.status}.`);
  const pages = await place.open('pages');
  const html = response.ok && !response.redirected ? await response.text() : '';
  // Only this site's own pages link to its manifest.
  if (!html.includes(`"${place.url('manifest.webmanifest')}"`))
    return void (await pages.delete(place.url(path)));
  await keepNeeds(html, path, walk);
  const headers = { 'content-type': 'text/html; charset=utf-8', [SAVED_AT]: String(Date.now()) };
  await pages.put(place.url(path), new Response(html, { headers }));
}

export async function keepPage(path: string, response: Response): Promise<void> {
  await navigator.locks.request(place.name('pages'), async () => {
    await store(path, response, { reached: new Set(), lazy: new Set() });
    const pages = await place.open('pages');
    for (const old of (await place.visited()).slice(0, -MOST_PAGES)) await pages.delete(place.url(old));
  });
}

/** Brings visited pages up to a new release, then clears what only their old copies needed. */
export async function refreshVisited({ version, search }: Release): Promise<void> {
  await navigator.locks.request(place.name('pages'), async () => {
    const [state, parts] = await Promise.all([place.open('state'), place.open('parts')]);
    const key = place.url('offline/stored/visited');
    const before = await (await state.match(key))?.text();
    if (before === version) return;
    if (before) {
      const old = (await parts.keys()).flatMap(({ url }) => place.pathOf(url) ?? []);
      const walk = { reached: new Set<string>(), lazy: new Set(old.map(withoutHash)) };
      for (const path of [OFFLINE_PAGE, ...(await place.visited())])
        await store(path, await revalidated(path), walk);
      for (const path of old) if (!walk.reached.has(path)) await parts.delete(place.url(path));
      await dropOtherIndex(search);
    }
    await state.put(key, new Response(version));
  });
}

/** Clears the pieces of index that earlier searches left, unless they are of this version. */
export async function dropOtherIndex(version: string): Promise<void> {
  const cache = await place.open('search');
  const kept = await cache.match(place.url(FOLDER + MANIFEST), { ignoreVary: true });
  if (!kept || ((await kept.json()) as Manifest).version === version) return;
  for (const key of await cache.keys()) if (!/\.(js|pagefind)$/.test(key.url)) await cache.delete(key);
}
