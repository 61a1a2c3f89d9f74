import type { MarkdownHeading, MDXInstance } from 'astro';
import { entryContext, type PublishedPage, type PublishedRuling } from '../../core/content/publish/index.ts';
import { renderPlain, type Piece } from '../../core/markdown/render.ts';

/** A body ready to draw: a component compiled from MDX, or HTML and widgets. */
export interface EntryBody {
  Content?: MDXInstance<object>['Content'];
  pieces?: Piece[];
  headings: MarkdownHeading[];
}

type Entry = PublishedRuling | PublishedPage;

const modules = import.meta.glob<MDXInstance<object>>('/staged/**/*.mdx');
/** Each is wanted twice: on its page and in its game's pack. */
const rendered = new WeakMap<Entry, EntryBody>();

export async function bodyOf(entry: Entry): Promise<EntryBody> {
  const { id, plainBody = '' } = entry;
  const compiled = await modules[`/staged/${id}.mdx`]?.();
  if (compiled) return { Content: compiled.Content, headings: compiled.getHeadings() };
  const body = rendered.get(entry) ?? renderPlain(plainBody, entryContext(entry, import.meta.env.BASE_URL));
  rendered.set(entry, body);
  return body;
}
