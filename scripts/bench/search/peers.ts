// The searches that ours is compared with, given the words that a ruling's page shows.
import * as pagefind from 'pagefind';
import type { Casebook, Ruling } from '../../../src/core/content/types.ts';
import { importPeer } from '../peers.ts';
import { fourGramSearch } from './baseline.ts';
import { offeringFirst, type Searcher } from './score.ts';

interface MiniSearch {
  default: new (options: object) => {
    addAll(documents: object[]): void;
    search(text: string): { id: string }[];
  };
}

function paragraphs({ verdict, frontmatter, text }: Ruling): string[] {
  return [verdict, frontmatter.keyword.join(', '), text];
}

export function baselineSearcher({ rulings }: Casebook): Searcher {
  const texts = new Map(
    rulings.map((ruling) => [ruling.id, [ruling.title, ...paragraphs(ruling)].join('\n')]),
  );
  const search = fourGramSearch(texts);
  return (text) => Promise.resolve(offeringFirst(search(text)));
}

/** Pagefind's files, with no setting changed, for one plain HTML page a ruling. */
export async function stockPagefindFiles({ site, rulings }: Casebook): Promise<Map<string, Buffer>> {
  const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const { index, errors } = await pagefind.createIndex();
  try {
    if (!index) throw new Error(`Pagefind did not start: ${errors.join('; ')}`);
    for (const ruling of rulings) {
      const body = paragraphs(ruling).map((text) => `<p>${escaped(text)}</p>`);
      const content = `<html lang="${site.language}"><body><h1>${escaped(ruling.title)}</h1>${body.join('')}</body></html>`;
      errors.push(...(await index.addHTMLFile({ url: `/${ruling.id}/`, content })).errors);
    }
    const { files, errors: later } = await index.getFiles();
    if (errors.push(...later) > 0) throw new Error(`Pagefind failed: ${errors.join('; ')}`);
    return new Map(files.map(({ path, content }) => [`pagefind/${path}`, Buffer.from(content)]));
  } finally {
    await pagefind.close();
  }
}

let miniSearch: Promise<MiniSearch> | undefined;

/** The fields and search options are the defaults of VitePress's local search. A ruling is one section. */
export async function miniSearcher({ rulings }: Casebook): Promise<Searcher> {
  const { default: Index } = await (miniSearch ??= importPeer<MiniSearch>('minisearch', '7.2.0'));
  const index = new Index({
    fields: ['title', 'titles', 'text'],
    searchOptions: { fuzzy: 0.2, prefix: true, boost: { title: 4, text: 2, titles: 1 } },
  });
  index.addAll(
    rulings.map((ruling) => ({
      id: ruling.id,
      title: ruling.title,
      titles: [],
      text: paragraphs(ruling).join('\n'),
    })),
  );
  return (text) => Promise.resolve(offeringFirst(index.search(text).map(({ id }) => id)));
}
