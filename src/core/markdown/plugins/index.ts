import type { Root } from 'mdast';
import { guard } from '../guard.ts';
import type { EntryContext } from '../../content/publish/index.ts';
import { anchorHeadings } from './headings.ts';
import { resolveLinks } from './links.ts';
import { anchorPassages } from './passages.ts';
import { dropRepeatedVerdict } from './repeats.ts';
import { dressTables } from './tables.ts';
import { spellOutTasks } from './task-lists.ts';
import { listTerms, markTerms } from './terms.ts';
import { numberWidgets, embedSpecs } from './widgets.ts';

interface EntryFile {
  data: { astro?: { frontmatter?: Record<string, unknown> } };
}

/** The remark plugin that readies an entry for its page. */
export function remarkEntry(): (tree: Root, file: EntryFile) => void {
  return (tree, file) => {
    const entry = file.data.astro?.frontmatter?.entry as EntryContext | undefined;
    if (!entry) throw new Error('Only checked entries can be built. Use "casebook build".');
    readyEntry(tree, entry);
  };
}

export function readyEntry(tree: Root, entry: EntryContext): void {
  // `check` has passed this text, but it is this tree, perhaps from Astro's own parser, that becomes a page.
  const [fault] = guard(tree, entry.id);
  if (fault) throw new Error(`${entry.id}: ${fault.cause}`);

  embedSpecs(tree);
  anchorPassages(tree);
  // After the anchors, so that a link to a paragraph still finds what is left of it.
  const shortened = entry.head !== undefined && dropRepeatedVerdict(tree, entry.head);
  resolveLinks(tree, entry);
  const marked = markTerms(tree, entry.terms);
  if (shortened)
    listTerms(
      tree,
      entry.head?.verdict ?? '',
      entry.terms.filter(({ id }) => !marked.has(id)),
    );
  anchorHeadings(tree);
  dressTables(tree);
  spellOutTasks(tree);
  numberWidgets(tree);
}
