// The games saved for offline use. Files are stored gzipped, by hash, so one write of the state switches release.
import { listPath, type ListedFile, type Pack, type Release } from './format.ts';
import { download, forEachLimited, latestRelease } from './download.ts';
import { SAVED_AT, type Place } from './place.ts';

export type Choice = string[] | 'all';

export interface State {
  release: Release;
  games: Choice;
  savedAt: number;
}

export interface SaveOptions {
  signal?: AbortSignal;
  onProgress?(share: number): void;
}

export function packsOf({ shared, rest, games }: Release, choice: Choice): Pack[] {
  return choice === 'all'
    ? [shared, rest, ...games]
    : [shared, ...games.filter(({ id }) => choice.includes(id))];
}

export function isSaved(state: State | undefined, game: string | undefined): boolean {
  return state?.games === 'all' || (state?.games.some((id) => id === game) ?? false);
}

function listsOf({ release, games }: State): string[] {
  return packsOf(release, games).flatMap(({ lists }) => lists);
}

export class SavedSet {
  readonly #place: Place;
  #index: { of: string; hashes: Map<string, string> } | undefined;

  constructor(place: Place) {
    this.#place = place;
  }

  async state(): Promise<State | undefined> {
    const stored = await caches.match(this.#key('state'), { cacheName: this.#place.name('state') });
    return stored?.json() as Promise<State> | undefined;
  }

  async match(path: string): Promise<Response | undefined> {
    const state = await this.state();
    const hash = state && (await this.#hashes(state)).get(path);
    const file = hash && (await this.#stored(hash));
    if (!file) return undefined;
    return new Response(file.body, { headers: [...file.headers, [SAVED_AT, String(state.savedAt)]] });
  }

  /** Adds a game, or with none the whole site, and brings what was saved before up to the same release. */
  save(game: string | undefined, options: SaveOptions): Promise<void> {
    return this.#withLock(async () => {
      const before = (await this.state())?.games ?? [];
      const games = !game || before === 'all' ? 'all' : [...new Set([...before, game])];
      try {
        await this.#fill(await latestRelease(this.#place, options.signal), games, options);
      } catch (error) {
        // After a lost connection the downloaded files are kept, so that the next try resumes.
        if (options.signal?.aborted || isFull(error)) await this.#sweep();
        throw error;
      }
    }, options.signal);
  }

  update(release: Release): Promise<void> {
    return this.#withLock(async () => {
      const state = await this.state();
      if (state && state.release.version !== release.version) await this.#fill(release, state.games, {});
    });
  }

  remove(game: string | undefined): Promise<void> {
    return this.#withLock(async () => {
      const state = await this.state();
      const before = state?.games === 'all' ? state.release.games.map(({ id }) => id) : state?.games;
      const games = game ? before?.filter((id) => id !== game) : [];
      await this.#commit(state && games?.length ? { ...state, games } : undefined);
    });
  }

  async #fill(release: Release, games: Choice, options: SaveOptions): Promise<void> {
    const cache = await this.#place.open('files');
    const keep = async (path: string, hash: string): Promise<void> => {
      options.signal?.throwIfAborted();
      if (await cache.match(this.#key(hash))) return;
      const file = await download(this.#place.url(path), hash, options.signal);
      await cache.put(this.#key(hash), through(new CompressionStream('gzip'), file));
    };
    const state = { release, games, savedAt: Date.now() };
    await forEachLimited(listsOf(state), (hash) => keep(listPath(hash), hash));
    const files = await this.#files(state);
    let done = 0;
    await forEachLimited(files, async ([path, hash]) => {
      await keep(path, hash);
      options.onProgress?.(++done / files.length);
    });
    await this.#commit(state);
  }

  async #commit(state: State | undefined): Promise<void> {
    const cache = await this.#place.open('state');
    if (state) await cache.put(this.#key('state'), new Response(JSON.stringify(state)));
    else await cache.delete(this.#key('state'));
    await this.#sweep();
  }

  async #sweep(): Promise<void> {
    const state = await this.state();
    if (!state) return void (await caches.delete(this.#place.name('files')));
    const used = new Set([...listsOf(state), ...(await this.#hashes(state)).values()]);
    const cache = await this.#place.open('files');
    const unused = (await cache.keys()).filter(({ url }) => !used.has(url.slice(url.lastIndexOf('/') + 1)));
    await forEachLimited(unused, async (key) => void (await cache.delete(key)));
  }

  async #hashes(state: State): Promise<Map<string, string>> {
    const of = listsOf(state).join();
    if (this.#index?.of !== of) this.#index = { of, hashes: new Map(await this.#files(state)) };
    return this.#index.hashes;
  }

  async #files(state: State): Promise<ListedFile[]> {
    const lists = listsOf(state).map(
      async (hash) => ((await (await this.#stored(hash))?.json()) ?? []) as ListedFile[],
    );
    return (await Promise.all(lists)).flat();
  }

  async #stored(hash: string): Promise<Response | undefined> {
    const file = await caches.match(this.#key(hash), { cacheName: this.#place.name('files') });
    return file && through(new DecompressionStream('gzip'), file);
  }

  #key(name: string): string {
    return this.#place.url(`offline/stored/${name}`);
  }

  /** Tabs and the worker share the set, so they take turns to change it. */
  async #withLock(work: () => Promise<void>, signal?: AbortSignal): Promise<void> {
    await navigator.locks.request(this.#place.name('files'), signal ? { signal } : {}, work);
  }
}

function through(stream: GenericTransformStream, { body, headers }: Response): Response {
  return new Response(body?.pipeThrough(stream), { headers });
}

export function isFull(error: unknown): boolean {
  return error instanceof Error && error.name === 'QuotaExceededError';
}
