import type { PhrasingContent, Root } from 'mdast';
import { SKIP, visit } from 'unist-util-visit';
import { termFinder, type TermForms } from '../../model/terms.ts';
import { attributes } from './attributes.ts';

const LEFT_PLAIN = new Set(['heading', 'link', 'linkReference', 'table']);

export function termPopoverId(term: string): string {
  return `term:${term}`;
}

/** Turns the first use of each glossary term into a button that opens its definition, with no script. */
export function markTerms(tree: Root, terms: readonly TermForms[]): void {
  const find = termFinder(terms);
  const marked = new Set<string>();
  visit(tree, (node, index, parent) => {
    if (LEFT_PLAIN.has(node.type)) return SKIP;
    if (node.type !== 'text' || !parent || index === undefined) return undefined;
    const pieces: PhrasingContent[] = [];
    let from = 0;
    for (const { id, start, end } of find(node.value)) {
      if (marked.has(id)) continue;
      marked.add(id);
      pieces.push(
        { type: 'text', value: node.value.slice(from, start) },
        {
          type: 'mdxJsxTextElement',
          name: 'button',
          attributes: attributes({ type: 'button', class: 'term', popovertarget: termPopoverId(id) }),
          children: [{ type: 'text', value: node.value.slice(start, end) }],
        },
      );
      from = end;
    }
    pieces.push({ type: 'text', value: node.value.slice(from) });
    parent.children.splice(index, 1, ...pieces);
    return [SKIP, index + pieces.length];
  });
}
