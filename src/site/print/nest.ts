import { toHtml } from 'hast-util-to-html';
import rehypeParse from 'rehype-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';

const parser = unified().use(rehypeParse, { fragment: true }).freeze();
const ID_PROPERTIES = ['id', 'htmlFor', 'name', 'ariaLabelledBy', 'ariaDescribedBy'];
const LOWER_HEADING: Record<string, string> = { h2: 'h3', h3: 'h4', h4: 'h5', h5: 'h6' };

/** An entry's HTML as one of many on a page: headings a level down, ids of its own, and terms as plain words. */
export function nested(html: string, prefix: string): string {
  const tree = parser.parse(html);
  visit(tree, 'element', (element) => {
    const { tagName, properties } = element;
    if (properties.popoverTarget) Object.assign(element, { tagName: 'span', properties: {} });
    else element.tagName = LOWER_HEADING[tagName] ?? tagName;
    for (const name of ID_PROPERTIES.filter((name) => properties[name]))
      properties[name] = [properties[name]].flat().map((id) => `${prefix}:${id}`);
    if (String(properties.href).startsWith('#'))
      properties.href = `#${prefix}:${String(properties.href).slice(1)}`;
  });
  return toHtml(tree);
}
