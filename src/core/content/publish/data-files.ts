import { readFileSync } from 'node:fs';
import path from 'node:path';
import { apiFiles } from './api.ts';
import { routes } from '../../routes.ts';
import type { Casebook } from '../types.ts';
import { differenceFiles } from './differences.ts';
import { editFiles } from './edit-files.ts';

/** The pictures and data that go beside the pages, by their path in the site. */
export function publicFiles(
  casebook: Casebook,
  content: string,
  base: string,
  widgets?: string,
): Map<string, string | Buffer> {
  const { site, rulings, pages, past } = casebook;
  const pictures = new Set([
    ...[...rulings, ...pages].flatMap(({ images }) => images),
    ...(site.logo ? [site.logo] : []),
  ]);
  return new Map<string, string | Buffer>([
    ...[...pictures].map((image) => [routes.media(image), readFileSync(path.join(content, image))] as const),
    ...differenceFiles(past?.earlier ?? []),
    ...apiFiles(casebook, base),
    ...editFiles(casebook, content, widgets),
  ]);
}
