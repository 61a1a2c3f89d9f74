import { percentDecoded } from '../../core/routes.ts';

/** A path without doubled slashes, or the punctuation of the sentence that its link stood in. */
export function tidyPath(path: string): string {
  const decoded = percentDecoded(path);
  const tidy = decoded.replace(/\/{2,}/g, '/').replace(/(?:(?![/_])[\p{P}\p{S}\s])+\/?$/u, '');
  return tidy === decoded ? path : tidy.split('/').map(encodeURIComponent).join('/');
}
