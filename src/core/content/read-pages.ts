import type { ContentFolder } from './folder.ts';
import { readEntries, type EntryDraft } from './read-entries.ts';
import { shownBody } from './resolve.ts';
import { PAGES_FOLDER } from '../routes.ts';
import { pageSchema, type PageHead } from './schema/page.ts';
import type { FreePage } from './types.ts';

export type PageDraft = EntryDraft<PageHead>;

export function readPages(folder: ContentFolder): PageDraft[] {
  const kind = { noun: 'page', folder: PAGES_FOLDER, keys: 'a title', schema: pageSchema };
  return readEntries(folder, PAGES_FOLDER, PAGES_FOLDER, kind);
}

/** The valid pages, in their order. */
export function resolvePages(drafts: readonly PageDraft[], language: string): FreePage[] {
  const { compare } = new Intl.Collator(language, { numeric: true });
  const place = ({ order }: PageHead): number => order ?? Number.MAX_SAFE_INTEGER;
  return drafts
    .flatMap((draft) => {
      const { id, slug, head } = draft;
      return head.data ? { id, slug, ...head.data, ...shownBody(draft), text: draft.facts.text } : [];
    })
    .sort((a, b) => place(a) - place(b) || compare(a.title, b.title));
}
