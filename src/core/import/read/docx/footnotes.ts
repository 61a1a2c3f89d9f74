import type { Element, Root } from 'hast';
import { SKIP, visit } from 'unist-util-visit';

const NOTE = /^(?:foot|end)note-\d+$/;
const BACK_LINK = /^#(?:foot|end)note-ref-/;

/** Puts each note in brackets where it is cited, since entries are read apart. */
export function inlineNotes(page: Root): void {
  const notes = new Map<string, Element>();
  visit(page, 'element', (node, index = 0, parent) => {
    const note = node.tagName === 'li' && NOTE.test(String(node.properties.id));
    if (!note || !parent) return undefined;
    notes.set(`#${String(node.properties.id)}`, node);
    visit(node, 'element', (inner) => {
      if (BACK_LINK.test(String(inner.properties.href)))
        Object.assign(inner, { tagName: 'span', children: [] });
      if (/^(?:p|li|[uo]l)$/.test(inner.tagName)) inner.tagName = 'span';
    });
    parent.children.splice(index, 1);
    return [SKIP, index];
  });
  visit(page, 'element', (node) => {
    const note = notes.get(String(node.properties.href));
    if (!note) return undefined;
    const texts: { value: string }[] = [];
    visit(note, 'text', (text) => {
      if (text.value.trim()) texts.push(text);
    });
    const [first, last] = [texts[0], texts.at(-1)];
    if (first) first.value = ` (${first.value.trimStart()}`;
    if (last) last.value = `${last.value.trimEnd()})`;
    notes.delete(String(node.properties.href));
    Object.assign(node, { tagName: 'span', properties: {}, children: note.children });
    return SKIP;
  });
}
