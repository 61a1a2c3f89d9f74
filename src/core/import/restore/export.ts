/** A checked casebook → the rows of an export. */
import { toBase64 } from '@exodus/bytes/base64.js';
import { stringify } from 'yaml';
import { ContentFolder } from '../../content/folder.ts';
import { MAX_YAML_BYTES } from '../../content/limits.ts';
import type { Store } from '../../store.ts';
import { routes } from '../../routes.ts';
import type { Casebook } from '../../content/types.ts';
import { withoutMargins, writeBookkeeping, type Row } from './rows.ts';

/** A game's own files go in its first row, and a picture in the first row of each game that shows it. */
export function exportRows({ site, rulings }: Casebook, store: Store): Row[] {
  const folder = new ContentFolder(store);
  const folders = new Map(folder.list('.').map((name) => [name.normalize('NFC'), name]));
  const seen = new Set<string>();
  const isFirst = (key: string): boolean => !seen.has(key) && Boolean(seen.add(key));
  return rulings.map(
    ({ id, game, frontmatter, authority, status, revision, governedBy, images, body: whole }) => {
      const { body, margins } = withoutMargins(whole);
      const read = (file: string): string | undefined =>
        folder.read(`${folders.get(game) ?? game}/${file}`, MAX_YAML_BYTES);
      const pictures = images
        .filter((image) => isFirst(`${game} ${image}`))
        .map((image) => `${image}\t${toBase64(store.read(image))}`);
      return {
        id,
        ...frontmatter,
        body,
        url: routes.ruling(id),
        authority,
        standing: status,
        revision,
        governedBy,
        ...(isFirst(game) && {
          siteFile: stringify({ format: site.format, name: site.name, language: site.language }),
          gameFile: read('game.yaml'),
          glossaryFile: read('glossary.yaml'),
        }),
        ...(pictures.length > 0 && { pictures: pictures.join('\n') }),
        bookkeeping: writeBookkeeping({ ...frontmatter, body }, margins),
      };
    },
  );
}
