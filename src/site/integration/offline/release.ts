import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { HASH_LENGTH, unescapedAddress, listPath, RELEASE } from '../../offline/format.ts';
import type { ListedFile, Pack, Release } from '../../offline/format.ts';
import { FOLDER, MANIFEST, type Manifest } from '../../../core/search/format.ts';
import { storedSizes } from './stored-size.ts';

interface SavedFile {
  path: string;
  hash: string;
  bytes: number;
}

const FILES_PER_LIST = 500;
const NEVER_SAVED = /^(api\/|cards\/|print\/|404\.html$|offline\/icon-|\.|[^/]+\.(xml|atom|txt)$)/;
const EDIT_FORM = /^(edit\/|assets\/(EditPage|edit-form)\.)/;
const SHARED = /^((assets|pagefind|pages|search|offline)\/|[^/]+$)/;

/** The release and its lists, by their path in the site. */
export function releaseFiles(
  built: string,
  games: readonly { id: string; name: string }[],
  base: string,
): Map<string, string> {
  const read = (name: string): Buffer => readFileSync(path.join(built, name));
  const search = (JSON.parse(read(FOLDER + MANIFEST).toString()) as Manifest).version;
  const shared = new Set<SavedFile>();
  const rest = new Set<SavedFile>();
  const byGame = new Map(games.map(({ id }) => [id, new Set<SavedFile>()]));
  const sizeOf = storedSizes();
  const describe = (name: string, content: Buffer): SavedFile => ({
    path:
      name === `${FOLDER}pagefind-entry.json`
        ? `${name}?ts=${search}`
        : name.replace(/(^|\/)index\.html$/, '$1'),
    hash: hashOf(content),
    bytes: sizeOf(name, content),
  });

  const names = filesIn(built).filter((name) => !NEVER_SAVED.test(name) && !EDIT_FORM.test(name));
  const pictures = new Map(
    names.filter((name) => name.startsWith('media/')).map((name) => [name, describe(name, read(name))]),
  );
  for (const name of names.filter((name) => !pictures.has(name))) {
    const [first = '', second = ''] = name.split('/');
    const pack = SHARED.test(name) ? shared : (byGame.get(first) ?? byGame.get(second) ?? rest);
    const content = read(name);
    pack.add(describe(name, content));
    if (pictures.size === 0 || !name.endsWith('.html')) continue;
    for (const [, address = ''] of content.toString().matchAll(/\b(?:src|href)="([^"]+)/g)) {
      const picture = pictures.get(decoded(address).slice(base.replace(/\/?$/, '/').length));
      if (picture) pack.add(picture);
    }
  }

  const files = new Map<string, string>();
  function packOf(members: Iterable<SavedFile>): Pack {
    const all = [...members];
    const listed = all.map(({ path, hash }): ListedFile => [path, hash]);
    const lists = Array.from({ length: Math.ceil(all.length / FILES_PER_LIST) }, (_, at) => {
      const text = JSON.stringify(listed.slice(at * FILES_PER_LIST, (at + 1) * FILES_PER_LIST));
      files.set(listPath(hashOf(text)), text);
      return hashOf(text);
    });
    return { bytes: all.reduce((sum, { bytes }) => sum + bytes, 0), lists };
  }
  const packs = {
    shared: packOf(shared),
    rest: packOf(rest),
    games: games.map(({ id, name }) => ({ id, name, ...packOf(byGame.get(id) ?? []) })),
  };
  const release: Release = { version: hashOf(JSON.stringify(packs)), search, ...packs };
  return files.set(RELEASE, JSON.stringify(release));
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .sort();
}

function decoded(attribute: string): string {
  try {
    return decodeURIComponent(unescapedAddress(attribute));
  } catch {
    return attribute;
  }
}

function hashOf(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex').slice(0, HASH_LENGTH);
}
