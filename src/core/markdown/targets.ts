import { folderName, PAGES_FOLDER, routes } from '../routes.ts';
import { IMAGE_TYPES } from './allow-list.ts';

export interface Refusal {
  kind: 'refused';
  cause: string;
  hint: string;
}

export type LinkTarget =
  | { kind: 'outside' }
  /** `route` is decoded; `query` and `hash` are as written, with their `?` and `#`. */
  | { kind: 'page'; route: string; query: string; hash: string }
  | Refusal;

const SCHEME = /^([a-z][a-z0-9+.-]*):/i;

/** Where a link in the ruling `id` leads. A link to `other.mdx` is read as a path from the ruling's file. */
export function linkTarget(url: string, id: string): LinkTarget {
  // Browsers skip control characters and read "\" as "/", which would disguise a scheme or a host.
  if (/[\p{Cc}\\]|^\s|^\/\//u.test(url)) return refusedScheme(url);
  const scheme = SCHEME.exec(url)?.[1];
  if (scheme) return /^(https?|mailto)$/i.test(scheme) ? { kind: 'outside' } : refusedScheme(url);

  const [, path = '', query = '', hash = ''] = /^([^?#]*)(\?[^#]*)?(#.*)?$/s.exec(url) ?? [];
  const isFile = path.endsWith('.mdx');
  const parts = resolve(isFile ? folderOf(id) : id.split('/').filter(Boolean), path);
  if (!parts) return leavesFolder(url);
  const isTag = ['keywords', 'phases', 'sources'].includes(parts[0] ?? '');
  const address = parts.map((part, at) => (isTag && at === 2 ? folderName(part) : part)).join('/');
  const page = isFile ? address.replace('/rulings/', '/').replace(/\.mdx$/, '') : address;
  const route = page === '' ? routes.home() : /\.\w+$/.test(page) ? `/${page}` : `/${page}/`;
  return { kind: 'page', route, query, hash };
}

/** The path within the content folder of a picture in the ruling `id`. */
export function imageTarget(url: string, id: string): { kind: 'file'; path: string } | Refusal {
  if (SCHEME.test(url) || /[\p{Cc}\\]|^\/\//u.test(url)) {
    const hint = 'Save the picture beside the ruling and give its file name, or link to it instead.';
    return { kind: 'refused', cause: `The picture "${url}" is not in the content folder.`, hint };
  }
  const path = resolve(folderOf(id), url)?.join('/');
  if (path === undefined) return leavesFolder(url);
  if (!IMAGE_TYPES.some((type) => path.toLowerCase().endsWith(`.${type}`))) {
    const hint = `Use one of: ${IMAGE_TYPES.join(', ')}.`;
    return { kind: 'refused', cause: `"${url}" is not a kind of picture that entries may show.`, hint };
  }
  if (/[#?]/.test(path)) {
    const hint = 'Rename the file without "#" and "?".';
    return { kind: 'refused', cause: `The picture "${url}" cannot be given an address.`, hint };
  }
  return { kind: 'file', path };
}

export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text).normalize('NFC');
  } catch {
    return text;
  }
}

function folderOf(id: string): string[] {
  const [owner = ''] = id.split('/');
  return owner === PAGES_FOLDER ? [owner] : [owner, 'rulings'];
}

/** Undefined if the path climbs out of the root. */
function resolve(from: readonly string[], path: string): string[] | undefined {
  const parts = path.startsWith('/') ? [] : [...from];
  for (const part of percentDecoded(path).split(/[/\\]/)) {
    if (part === '..' && parts.pop() === undefined) return undefined;
    if (!['', '.', '..'].includes(part)) parts.push(part);
  }
  return parts;
}

function refusedScheme(url: string): Refusal {
  const hint = 'Link with https://, http:// or mailto:, or to a page of this site as /game/slug/.';
  return { kind: 'refused', cause: `The link "${url}" is not allowed.`, hint };
}

function leavesFolder(url: string): Refusal {
  const hint = 'Link to a ruling as /game/slug/, and keep pictures inside the content folder.';
  return { kind: 'refused', cause: `The path "${url}" leaves the content folder.`, hint };
}
