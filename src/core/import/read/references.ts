/** Brings link addresses and footnotes to where they are used, since entries are read apart. */
import type { Definition, FootnoteDefinition, Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { lineOf } from '../../../model/mdx/elements.ts';
import { from } from '../tree.ts';
import type { Block, LeftOut } from '../types.ts';

export function inlineReferences(tree: Root, leftOut: LeftOut[]): Block[] {
  const addresses = new Map<string, Definition>();
  const footnotes = new Map<string, FootnoteDefinition>();
  const unused = new Set<Definition | FootnoteDefinition>();
  visit(tree, (node, index, parent) => {
    if (node.type !== 'definition' && node.type !== 'footnoteDefinition') return undefined;
    if (node.type === 'footnoteDefinition') footnotes.set(node.identifier, node);
    else if (!addresses.has(node.identifier)) addresses.set(node.identifier, node);
    unused.add(node);
    parent?.children.splice(index ?? 0, 1);
    return index;
  });
  if (unused.size === 0) return tree.children;

  const blocks = tree.children.flatMap((block) => {
    const group: Block[] = [block];
    const noted = new Set<FootnoteDefinition>();
    // A footnote joins the group, so that its own references are resolved in turn.
    for (const member of group) {
      visit(member, (node, index = 0, parent) => {
        if (node.type === 'footnoteReference') {
          const mark = { type: 'text', value: `[${node.label ?? node.identifier}]` } as const;
          parent?.children.splice(index, 1, mark);
          const note = footnotes.get(node.identifier);
          if (!note || noted.has(note)) return;
          noted.add(note);
          unused.delete(note);
          const children = [{ type: 'paragraph' as const, children: [mark] }, ...note.children];
          group.push(from(note, { type: 'blockquote', children }));
        } else if (node.type === 'linkReference' || node.type === 'imageReference') {
          const address = addresses.get(node.identifier);
          if (address) unused.delete(address);
          Object.assign(node, {
            type: node.type === 'linkReference' ? 'link' : 'image',
            url: address?.url ?? '',
          });
        }
      });
    }
    return group;
  });
  for (const node of unused) {
    const text = `[${node.label}]: ${node.type === 'definition' ? node.url : node.children.map((child) => toString(child)).join(' ')}`;
    leftOut.push({ line: lineOf(node), reason: 'a footnote or address that nothing refers to', text });
  }
  return blocks;
}
