/** "See section 5.10" becomes a link to the first ruling of that section. */
import type { PhrasingContent, Root } from 'mdast';
import { SKIP, visit } from 'unist-util-visit';
import { anyOf } from '../languages/index.ts';
import type { Draft, Entry } from '../types.ts';

const SECTION_NUMBER = /^(?:\p{L}+ |§ ?)?(\d+(?:\.\d+)+)\b/u;
/** A bare number, or "rule 5.10", is likelier the rulebook's than this document's. */
const CITATION = new RegExp(
  String.raw`(?<=(?<!\p{L})${anyOf('see')} )((?:\p{L}+ |§ ?)?\d+(?:\.\d+)+)(?!\d)`,
  'iu',
);

export function linkReferences(entries: Entry[], drafts: Draft[]): void {
  const sections = new Map<string | undefined, Entry>();
  drafts.forEach(({ path, subject = '' }, index) => {
    for (const name of [...path.map(({ text }) => text), subject]) {
      const [number, entry] = [SECTION_NUMBER.exec(name)?.[1], entries[index]];
      if (number && entry && !sections.has(number)) sections.set(number, entry);
    }
  });
  if (sections.size === 0) return;
  entries.forEach((entry) => {
    const tree: Root = { type: 'root', children: entry.body };
    visit(tree, (node, index = 0, parent) => {
      if (node.type === 'link' || node.type === 'heading') return SKIP;
      if (node.type !== 'text') return undefined;
      const { value: whole, data } = node;
      const parts = (data?.cites ? ['', whole] : whole.split(CITATION)).map((value, at): PhrasingContent => {
        const target = at % 2 ? sections.get(SECTION_NUMBER.exec(value)?.[1]) : undefined;
        const text = { type: 'text', value, data } as const;
        return target && target !== entry
          ? { type: 'link', url: '', children: [text], data: { target } }
          : text;
      });
      if (parts.every(({ type }) => type === 'text')) return undefined;
      (parent?.children as PhrasingContent[]).splice(index, 1, ...parts);
      return index + parts.length;
    });
  });
}
