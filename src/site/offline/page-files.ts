import type { Needs } from './format.ts';

/** Any attribute that points into assets/ or media/. The first group is set if the browser fetches it on load. */
const ATTRIBUTE = /="(?<=(src|<link [^>]*href)?=")(\/(?:[^"]*\/)?(?:assets|media)\/[^"]+)"/g;

/** The scripts, style sheets and pictures that a built page names. Service workers have no HTML parser. */
export function filesNamedIn(html: string, base: string): Needs {
  const needs: Needs = { eager: [], lazy: [] };
  const prefix = decoded(base);
  for (const [, onLoad, attribute = ''] of html.matchAll(ATTRIBUTE)) {
    const address = attribute.replace(/&#(x27|39);/g, "'").replace(/&(amp|#x26|#38);/g, '&');
    const absolute = decoded(address.replace(/[?#].*/, ''));
    const path = absolute.slice(prefix.length);
    if (absolute.startsWith(prefix) && /^(assets|media)\//.test(path))
      needs[onLoad ? 'eager' : 'lazy'].push(path);
  }
  return needs;
}

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}
