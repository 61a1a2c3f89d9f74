import type { Heading, Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { headingAnchors } from '../outline.ts';
import { fill } from '../../words/phrases.ts';
import type { EntryContext } from './context.ts';

/** Gives each heading an anchor and a link to it, and a level that follows on from the page's own h1. */
export function anchorHeadings(tree: Root, { words }: EntryContext): void {
  const open: number[] = [];
  for (const [heading, id] of headingAnchors(tree)) {
    while ((open.at(-1) ?? 0) >= heading.depth) open.pop();
    open.push(heading.depth);
    heading.depth = Math.min(open.length + 1, 6) as Heading['depth'];
    heading.data = { hProperties: { id } };
    const hProperties = {
      className: ['anchor'],
      ariaLabel: fill(words.site.linkToSection, { title: toString(heading) }),
    };
    heading.children.push({ type: 'link', url: `#${id}`, children: [], data: { hProperties } });
  }
}
