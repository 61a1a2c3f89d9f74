/** Folded and hidden parts of the HTML in Markdown, whose tags may open and close in different blocks. */
import { defaultHandlers, type Handle } from 'hast-util-to-mdast';
import type { Nodes, PhrasingContent } from 'mdast';
import { markLeaves } from '../hidden.ts';

const HIDING_CLASS = /\bclass=["']?[^"'>]*\b(?:hidden|spoiler)/i;
const FOLD_TAG =
  /<details\b[^<>]*>(?:\s*<summary\b[^<>]*>([^]{0,2000}?)<\/summary>)?|<\/details>|<\/?div\b[^<>]*>/gi;
const END = '<hr data-unfolds>';

/** Gives a function that rewrites each fold as a marked heading and a marked rule. */
export function foldMarker(): (html: string) => string {
  const divs: boolean[] = [];
  return (html) =>
    html.replace(FOLD_TAG, (tag, summary: string = '') => {
      if (/^<details/i.test(tag))
        return `<h6 data-fold>${summary.replace(/<\/?(?:h\d|p)\b[^<>]*>/gi, '')}</h6>`;
      if (/^<\/details/i.test(tag)) return END;
      if (tag.startsWith('</')) return divs.pop() ? END : tag;
      divs.push(HIDING_CLASS.test(tag));
      return divs.at(-1) ? '<h6 data-fold>Spoiler</h6>' : tag;
    });
}

/** Hidden words travel in a wrapper, since the converter joins neighbouring text. */
const hiding: Handle = (state, node) => {
  const children = state.all(node) as PhrasingContent[];
  const hides = /\b(?:hidden|spoiler)/i.test(String(node.properties.className ?? ''));
  const content = hides ? [{ type: 'emphasis' as const, children, data: { spoiler: true } }] : children;
  if (node.tagName !== 'p') return content;
  return children.length > 0 ? { type: 'paragraph', children: content } : undefined;
};

export const FOLD_HANDLERS: Record<string, Handle> = {
  span: hiding,
  p: hiding,
  h6: (state, node) => ({
    ...defaultHandlers.h6(state, node),
    data: { fold: 'dataFold' in node.properties },
  }),
  hr: (_, node) => ({ type: 'thematicBreak', data: { unfolds: 'dataUnfolds' in node.properties } }),
};

export function unwrapHidden<T extends Nodes>(node: T): T {
  if (!('children' in node)) return node;
  const children = node.children.flatMap((child): Nodes[] => {
    const inner = unwrapHidden(child);
    if (inner.type !== 'emphasis' || !inner.data?.spoiler) return [inner];
    markLeaves(inner);
    return inner.children;
  });
  return { ...node, children };
}
