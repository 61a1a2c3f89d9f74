// Pages that the reader has opened, each with the scripts and pictures that it needs.
import { OFFLINE_PAGE, SCRIPT_GRAPH, type Needs, type Release, type ScriptGraph } from '../format.ts';
import { MANIFEST, FOLDER, type Manifest } from '../../../core/search/format.ts';
import { filesNamedIn } from '../page-files.ts';
import { SAVED_AT } from '../place.ts';
import { copyOf, isNamedByContent, place, savedSet, storeOf } from './site.ts';

const MOST_PAGES = 100;
const TIMEOUT_MS = 60_000;

/** The state of one pass over pages and their imports. */
interface Walk {
  reached: Set<string>;
  /** Files that the reader had loaded, without their hashes. A lazy import is followed only if it is among them. */
  usedBefore: Set<string>;
  latestGraph?: Promise<ScriptGraph>;
}

const withoutHash = (path: string): string => path.replace(/\.[\w-]+(\.\w+)$/, '$1');

export function revalidated(path: string): Promise<Response> {
  const cache = isNamedByContent(path) ? 'default' : 'no-cache';
  return fetch(place.url(path), { cache, signal: AbortSignal.timeout(TIMEOUT_MS) });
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

const graphIn = async (file: Response | undefined): Promise<ScriptGraph> => (await file?.json()) ?? {};

/** A script's name has its hash, so any graph that lists it is right. Only an unknown script costs a request. */
async function importsOf(script: string, walk: Walk): Promise<Needs> {
  const needs =
    (await copyOf(SCRIPT_GRAPH).then(graphIn))[script] ??
    (await (walk.latestGraph ??= keepFile(SCRIPT_GRAPH).then(graphIn)))[script];
  if (!needs) throw new Error(`${script} is from another deployment than ${SCRIPT_GRAPH}.`);
  return needs;
}

async function keepNeeds({ eager, lazy }: Needs, walk: Walk): Promise<void> {
  const paths = [...eager, ...lazy.filter((path) => walk.usedBefore.has(withoutHash(path)))];
  await Promise.all(
    paths.map(async (path) => {
      if (walk.reached.has(path)) return;
      walk.reached.add(path);
      const file = await keepFile(path);
      if (file && /^assets\/.*\.js$/.test(path)) await keepNeeds(await importsOf(path, walk), walk);
    }),
  );
}

/** Stores a page only after the files that it needs, so that a failure leaves the previous copy working. */
async function store(path: string, response: Response, walk: Walk): Promise<void> {
  if (response.status >= 500) throw new Error(`${path} answered ${response.status}.`);
  const pages = await place.open('pages');
  const html = response.ok && !response.redirected ? await response.text() : '';
  // Only this site's own pages link to its manifest.
  if (!html.includes(`"${place.url('manifest.webmanifest')}"`))
    return void (await pages.delete(place.url(path)));
  await keepNeeds(filesNamedIn(html, place.base), walk);
  const headers = { 'content-type': 'text/html; charset=utf-8', [SAVED_AT]: String(Date.now()) };
  await pages.put(place.url(path), new Response(html, { headers }));
}

export async function keepPage(path: string, response: Response): Promise<void> {
  await navigator.locks.request(place.name('pages'), async () => {
    await store(path, response, { reached: new Set(), usedBefore: new Set() });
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
      const walk = { reached: new Set([SCRIPT_GRAPH]), usedBefore: new Set(old.map(withoutHash)) };
      for (const path of [OFFLINE_PAGE, ...(await place.visited())])
        await store(path, await revalidated(path), walk);
      for (const path of old) if (!walk.reached.has(path)) await parts.delete(place.url(path));
      await dropOtherIndex(search);
    }
    await state.put(key, new Response(version));
  });
}

/** Deletes the cached parts of the search index, unless they are of this version. */
export async function dropOtherIndex(version: string): Promise<void> {
  const cache = await place.open('search');
  const kept = await cache.match(place.url(FOLDER + MANIFEST), { ignoreVary: true });
  if (!kept || ((await kept.json()) as Manifest).version === version) return;
  for (const key of await cache.keys()) if (!/\.(js|pagefind)$/.test(key.url)) await cache.delete(key);
}
