/** A forum post in BBCode → HTML → the common tree. */
import { parse } from '@bbob/parser';
import type { Reading, Steering } from '../types.ts';
import { parseHtml, readElements } from './html/index.ts';
import { literal, omitted, Tags } from './tags.ts';

type Node = ReturnType<typeof parse>[number];

/** The element for each tag, BoardGameGeek's included. `$` stands for the tag's value. */
const ELEMENTS = new Map(
  Object.entries({
    'b strong': 'b',
    'i em': 'i',
    u: 'u',
    's strike del -': 's',
    sup: 'sup',
    sub: 'sub',
    'c tt': 'code',
    'o spoiler ispoiler hide': 'span class="spoiler"',
    'q quote': 'blockquote',
    'center centre': 'center',
    indent: 'div style="margin-left:2em"',
    align: 'div align="$"',
    'left right justify floatleft floatright code pre': 'div',
    'color colour': 'font color="$"',
    size: 'span style="font-size:$"',
    'url geekurl': 'a href="$"',
    'h1 heading': 'h1',
    h2: 'h2',
    h3: 'h3',
    h4: 'h4',
    h5: 'h5',
    h6: 'h6',
    hr: 'hr',
    'list ul': 'ul',
    'ol olist': 'ol type="$"',
    '* li': 'li',
    table: 'table',
    tr: 'tr',
    td: 'td',
    th: 'th',
    'font bgcolor email user username thing boardgame thread article person family company filepage': 'span',
  }).flatMap(([names, element]) => names.split(' ').map((name) => [name, element] as const)),
);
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
  const content = [node.content ?? []]
    .flat()
    .map((child) => toHtml(child as Node, source, tags))
    .join('');
  const paired = node.end !== undefined;
  const known = ELEMENTS.get(tag === 'list' && given ? 'ol' : tag);
  if (!tags.chosen(name)) {
    if (MEDIA.includes(tag))
      return omitted(
        'an image or video, which is not copied',
        source.slice(node.start?.from, (node.end ?? node.start)?.to),
      );
    // Brackets that nothing closes are the author's own, as in "[Crew]".
    if (!paired && !UNPAIRED.includes(tag)) return literal(written) + content;
  }
  if (!known || tags.chosen(name)) return tags.html({ name, source: written, paired }).join(content);
  const value = tag === 'size' ? sizeOf(given) : literal(given) || (known.startsWith('a ') ? content : '1');
  const dropped = given && !known.includes('$') ? omitted(`a detail of the tag ${tag}`, given) : '';
  const [element] = known.split(' ');
  // Line breaks between items, rows and cells are only the layout of the source.
  const inner =
    element === 'table' || element === 'tr'
      ? content.replace(/(?<=^|<\/t[rdh]>)(?:<br>\s*)+/g, (breaks) => breaks.replaceAll('<br>', ''))
      : content;
  return `${dropped}<${known.replace('$', () => value)}>${inner}${paired ? `</${element}>` : ''}`;
}

export function readBbcode(file: string, text: string, steering: Steering): Reading {
  const tags = new Tags(steering);
  const html = parse(text, { caseFreeTags: true }).map((node) => toHtml(node, text, tags));
  return readElements(parseHtml(file, `<body>${html.join('')}`), tags.notices());
}
