import type { MarkdownHeading } from 'astro';
import { toHtml } from 'hast-util-to-html';
import { toHast, type Handler } from 'mdast-util-to-hast';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { attributesOf, type MdxElement } from './elements.ts';
import { parseMdx } from './parse.ts';
import type { EntryContext } from '../content/publish/index.ts';
import type { WidgetAttributes } from '../../site/calculators/attributes.ts';
import { readyEntry } from './plugins/index.ts';
import { FOOTNOTE_WORDS } from './plugins/footnotes.ts';

/** HTML, and the widgets that go between. */
export type Piece = string | WidgetAttributes;

/** No entry can forge this as a comment: "<" is escaped in text, and a quotation mark in attributes. */
const WIDGET_MARK = '"widget"';

/** Draws a body with no components but widgets. It needs no module of its own, which is most of what an entry costs to build. */
export function renderPlain(
  body: string,
  entry: EntryContext,
): { pieces: Piece[]; headings: MarkdownHeading[] } {
  const { tree, fault } = parseMdx(body);
  if (!tree) throw new Error(`${entry.id}: ${fault.cause}`);
  readyEntry(tree, entry);
  const headings: MarkdownHeading[] = [];
  visit(tree, 'heading', (heading) => {
    headings.push({
      depth: heading.depth,
      slug: String(heading.data?.hProperties?.id),
      text: toString(heading),
    });
  });
  const widgets: WidgetAttributes[] = [];
  const asHtml: Handler = (state, element: MdxElement) => {
    const properties = attributesOf(element);
    if (element.name !== 'Widget')
      return { type: 'element', tagName: element.name ?? 'div', properties, children: state.all(element) };
    widgets.push(properties);
    return { type: 'comment', value: WIDGET_MARK };
  };
  const handlers = { mdxJsxFlowElement: asHtml, mdxJsxTextElement: asHtml };
  const html = toHtml(toHast(tree, { handlers, ...FOOTNOTE_WORDS }));
  return {
    pieces: html.split(`<!--${WIDGET_MARK}-->`).flatMap((piece, at) => [piece, widgets[at] ?? '']),
    headings,
  };
}
