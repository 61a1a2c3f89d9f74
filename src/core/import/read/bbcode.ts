/** A forum post in BBCode → HTML → the common tree. */
import { parse } from '@bbob/parser';
import type { Reading, Steering } from '../types.ts';
import { parseHtml, readElements } from './html/index.ts';
import { literal, omitted, Tags } from './tags.ts';

type Node = ReturnType<typeof parse>[number];

const AS_IN_HTML = 'b strong i em u s strike del sup sub center h1 h2 h3 h4 h5 h6 hr ul li table tr td th';
/** The element for each other tag, BoardGameGeek's included. `$` stands for the tag's value. */
const RENAMED = {
  '-': 's',
  '*': 'li',
  'c tt': 'code',
  'o spoiler ispoiler hide': 'span class="spoiler"',
  'q quote': 'blockquote',
  centre: 'center',
  indent: 'div style="margin-left:2em"',
  align: 'div align="$"',
  'left right justify floatleft floatright code pre': 'div',
  'color colour': 'font color="$"',
  size: 'span style="font-size:$"',
  'url geekurl': 'a href="$"',
  heading: 'h1',
  list: 'ul',
  'ol olist': 'ol type="$"',
  'font bgcolor email user username thing boardgame thread article person family company filepage': 'span',
};
const ELEMENTS = new Map(AS_IN_HTML.split(' ').map((name) => [name, name]));
for (const [names, element] of Object.entries(RENAMED))
  for (const name of names.split(' ')) ELEMENTS.set(name, element);
const UNPAIRED = ['*', 'hr'];
const MEDIA = ['img', 'imageid', 'youtube', 'video', 'attach', 'attachment'];

/** Forums give a size as a step from 1 to 7, in pixels, or as a percentage. */
function sizeOf(value: string): string {
  const size = Number.parseFloat(value);
  if (size <= 7) return `${[60, 80, 100, 115, 150, 200, 300][size - 1]}%`;
  return size < 50 ? `${size * 10}%` : `${size}%`;
}

function toHtml(node: Node | string | number | null, source: string, tags: Tags): string {
  if (node === null || typeof node !== 'object')
    return node === '\n' ? '<br>\n' : literal(String(node ?? ''));
  const written = source.slice(node.start?.from, node.start?.to);
  const [, name = '', given = ''] = /^\[([^\s=\]]*)(?:=["']?([^"\]]*))?/.exec(written) ?? [];
  const tag = name.toLowerCase();
  const children = [node.content ?? []].flat() as Node[];
  const content = children.map((child) => toHtml(child, source, tags)).join('');
  const paired = node.end !== undefined;
  const known = ELEMENTS.get(tag === 'list' && given ? 'ol' : tag);
  if (tags.chosen(name)) return tags.html({ name, source: written, paired }).join(content);
  const whole = (): string => source.slice(node.start?.from, (node.end ?? node.start)?.to);
  if (MEDIA.includes(tag)) return omitted('an image or video, which is not copied', whole());
  // Brackets that nothing closes are the author's own, as in "[Crew]".
  if (!paired && !UNPAIRED.includes(tag)) return literal(written) + content;
  if (!known) return tags.html({ name, source: written, paired }).join(content);
  const value = tag === 'size' ? sizeOf(given) : literal(given) || (known.startsWith('a ') ? content : '1');
  const dropped = given && !known.includes('$') ? omitted(`a detail of the tag ${tag}`, given) : '';
  const [element] = known.split(' ');
  return `${dropped}<${known.replace('$', () => value)}>${content}${paired ? `</${element}>` : ''}`;
}

export function readBbcode(file: string, text: string, steering: Steering): Reading {
  const tags = new Tags(steering);
  const html = parse(text, { caseFreeTags: true }).map((node) => toHtml(node, text, tags));
  return readElements(parseHtml(file, `<body>${html.join('')}`), tags.notices());
}
