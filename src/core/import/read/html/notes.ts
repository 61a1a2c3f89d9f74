/** Puts each footnote in brackets where it is cited, since entries are read apart. Margin comments are left out. */
import type { Element, ElementContent, Root } from 'hast';
import { BLOCKS, descendants, elementsIn, is, omit, textIn } from './elements.ts';

/** The element that holds a note's text where it is cited. */
export const CITED_NOTE = 'cited-note';

/** The ids that Markdown, MediaWiki, Word and Google Docs give their notes and comments. */
const NOTE = /(?:^|[-_])(?:fn|ftnt?|edn|cite_note|footnote|endnote|(cmnt|msocom))(?![-_]?ref)[-_:\d]/;
const BACK_LINK = /^#.*(?:ref|msoanchor)|^[↑↩^]/;
/** A longer note is given only where it is first cited. */
const LONGEST_REPEATED = 500;

function inline(node: ElementContent): ElementContent[] {
  if (node.type !== 'element') return [node];
  const signs = node.tagName === 'a' ? [String(node.properties.href), textIn(node)] : [];
  if (signs.some((sign) => BACK_LINK.test(sign)) || String(node.properties.className).includes('backlink'))
    return [];
  const children = node.children.flatMap(inline);
  return is(node, BLOCKS) ? [...children, { type: 'text', value: ' ' }] : [{ ...node, children }];
}

const idOf = ({ properties }: Element): string => String(properties.id ?? properties.name);

/** Exports put a note's id on a link in its first paragraph, and wrap its paragraphs in a <div>. */
function noteOpenedBy(link: Element, parents: Map<Element, Element>): Element {
  const paragraph = parents.get(link) ?? link;
  const wrapper = parents.get(paragraph);
  const opens = (parent: Element, child: Element): boolean =>
    parent.children.find((node) => is(node)) === child;
  if (wrapper?.tagName !== 'div' || !opens(wrapper, paragraph) || !opens(paragraph, link)) return paragraph;
  return descendants(wrapper).filter((node) => NOTE.test(idOf(node))).length === 1 ? wrapper : paragraph;
}

export function inlineNotes(page: Root): void {
  const parents = new Map<Element, Element>();
  const notes = new Map<string, Element>();
  const elements = descendants(page);
  for (const node of elements) {
    for (const child of elementsIn(node)) parents.set(child, node);
    const id = idOf(node);
    const [isNote, isComment] = NOTE.exec(id) ?? [];
    if (!isNote) continue;
    const note = node.tagName === 'a' ? noteOpenedBy(node, parents) : node;
    notes.set(`#${id}`, note);
    if (isComment) omit(note, 'a comment in the margin');
  }
  const contents = new Map<Element, ElementContent[]>();
  for (const link of elements) {
    const note = link.tagName === 'a' ? notes.get(String(link.properties.href)) : undefined;
    if (!note) continue;
    const whole = contents.get(note) ?? (note.properties.dataOmit ? [] : note.children.flatMap(inline));
    const length = textIn({ type: 'root', children: whole }).length;
    contents.set(note, length > LONGEST_REPEATED ? [] : whole);
    const parent = parents.get(link);
    if (parent?.tagName === 'sup') parent.tagName = 'span';
    Object.assign(link, { tagName: CITED_NOTE, properties: {}, children: whole });
  }
  for (const note of notes.values()) {
    if (contents.has(note) && !note.properties.dataOmit) note.children = [];
    else if ('dataNote' in note.properties) omit(note, 'a footnote that nothing refers to');
  }
}
