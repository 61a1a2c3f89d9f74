import { words } from './prose.ts';
import { textOf } from './tree.ts';
import type { Entry, LeftOut, Split } from './types.ts';

/** Headings whose words reached no entry's title, keywords or body, and no definition. */
export function unplacedHeadings({ headings, drafts, definitions }: Split, entries: Entry[]): LeftOut[] {
  const unplaced = new Set(headings);
  const defining = new Set(definitions.map(({ line }) => line));
  entries.forEach(({ title, verdict, keywords, body }, index) => {
    const open = drafts[index]?.path.filter((heading) => unplaced.has(heading)) ?? [];
    if (open.length === 0) return;
    const placed = new Set(words([title, verdict, ...keywords, textOf(body)].join(' ').toLowerCase()));
    for (const heading of open) {
      const own = words(heading.text.toLowerCase()).filter((word) => word !== 'addendum');
      if (own.every((word) => placed.has(word))) unplaced.delete(heading);
    }
  });
  const terms = new Set(definitions.map(({ term }) => term));
  return [...unplaced]
    .filter(({ line, text }) => !(defining.has(line) && terms.has(text)))
    .map(({ line, text }) => ({ line, reason: 'a heading with no ruling of its own', text }));
}
