/** MediaWiki markup → HTML → the common tree. Every line stays on its line. */
import type { Reading, Steering } from '../types.ts';
import { parseHtml, readElements } from './html/index.ts';
import { CITED_NOTE } from './html/notes.ts';
import { tooDeep } from './refusals.ts';
import { literal, omitted, replaceTags, Tags } from './tags.ts';

const MAX_DEPTH = 20;
const PICTURE_OPTION = /^(?:x?\d+(?:x\d+)?px|thumb|frame\w*|border|left|right|center|none|\w+=.*)$/;
/** Switches such as __TOC__, and tags that hold no text of their own. */
const UNSHOWN = /__[A-Z]+__|<(?:references|nowiki|ref)\b[^<>]*\/>|<\/?(?:references|noinclude|onlyinclude)>/g;
const WEB_LINK = /\[(https?:\/\/[^\s[\]"]+)(?: ([^[\]]*))?\]/g;

function link(inner: string): string {
  const [target = '', ...options] = inner.split('|');
  if (/^(?:category|kategorie|catégorie|categoría):/i.test(target))
    return omitted('a category of the wiki', target);
  if (!/^\p{L}+:.*\.(?:png|jpe?g|gif|svg|webp)$/iu.test(target))
    return options.at(-1) || target.replace(/^[:#]/, '');
  const alt = options.findLast((option) => !PICTURE_OPTION.test(option)) ?? '';
  const width = Number.parseInt(options.find((option) => option.endsWith('px'))?.replace('x', ' ') ?? '');
  return `<img src="${literal(target.slice(target.indexOf(':') + 1))}" alt="${literal(alt)}" width="${width}">`;
}

/** A template on lines of its own gives each value as a paragraph. In a sentence it gives its longest. */
function template(inner: string, alone: boolean, tags: Tags): string {
  const [head = '', ...parts] = inner.split('|');
  const name = head.split(':', 1)[0]?.trim() ?? '';
  if (name === '!') return literal('|');
  const values = parts.map((part, index) => {
    const [named = '', key = String(index + 1)] = /^\s*([\p{L}\d_ -]{1,40})=/u.exec(part) ?? [];
    return { named, key: key.trim(), text: part.slice(named.length) };
  });
  const unnamed = values.filter(({ named }) => !named);
  const [main] = (unnamed.length > 0 ? unnamed : values).toSorted((a, b) => b.text.length - a.text.length);
  const [open, close] = tags.html({ name, source: head.trim(), paired: values.length > 0, alone });
  const shown = values.map((value) => {
    if (alone) return `<div data-style="${literal(`${name} ${value.key}`)}">${value.text}</div>`;
    return value === main ? value.text : omitted(`a detail of the template ${literal(name)}`, value.text);
  });
  return open + '\n'.repeat(head.split('\n').length - 1) + shown.join('') + close;
}

/** Links and templates nest, and each is rewritten as it closes. */
function expand(file: string, text: string, tags: Tags): string {
  const pieces = text.split(/(\{\{|\}\}|\[\[|\]\])/);
  const open = [{ opener: '', startsLine: true, html: '' }];
  pieces.forEach((piece, index) => {
    const top = open.at(-1) as (typeof open)[number];
    if (piece === '{{' || piece === '[[') {
      const before = pieces[index - 1] ?? '';
      open.push({ opener: piece, startsLine: before.endsWith('\n') || (index === 1 && !before), html: '' });
      if (open.length > MAX_DEPTH) throw tooDeep(file);
    } else if (['{{}}', '[[]]'].includes(top.opener + piece) && index % 2 === 1) {
      open.pop();
      const after = pieces[index + 1] ?? '';
      const alone = top.startsLine && (after.startsWith('\n') || (!after && index + 2 === pieces.length));
      (open.at(-1) as typeof top).html += piece === ']]' ? link(top.html) : template(top.html, alone, tags);
    } else top.html += piece;
  });
  return open.map(({ opener, html }) => literal(opener) + html).join('');
}

function inline(text: string): string {
  return text
    .replace(/'''((?:(?!''').)+(?:''(?='''))?)(?:'''|$)/g, '<b>$1</b>')
    .replace(/''((?:(?!'').)+)(?:''|$)/g, '<i>$1</i>')
    .replace(WEB_LINK, (_, url, words = url) => `<a href="${url}">${words}</a>`);
}

function tableLine(line: string): string {
  const edges = { '{|': '<table>', '|}': '</table>', '|-': '<tr>', '|+': `<caption>${line.slice(2)}` };
  const edge = (edges as Partial<Record<string, string>>)[line.slice(0, 2)];
  const cells = (line.startsWith('!') ? line.replaceAll('!!', '||') : line).slice(1).split('||');
  return edge ?? cells.map((cell) => cell.replace(/^(?:([^|<>=]*=[^|<>]*)\|)?/, '<td $1>')).join('');
}

function toHtml(lines: string[]): string[] {
  let [tables, numbers] = [0, [] as number[]];
  return lines.map((whole) => {
    const line = inline(whole.trim());
    const [, marks = '', text = ''] = /^([*#:;]*)(.*)/.exec(line) ?? [];
    numbers = [...marks].map((mark, level) =>
      mark === '#' ? (numbers[level] ?? 0) + Number(level === marks.length - 1) : 0,
    );
    const level = `data-level="${Math.min(marks.length - 1, MAX_DEPTH)}"`;
    if (line.startsWith('{|')) tables++;
    if (tables > 0 && ['|', '!', '{|'].some((sign) => line.startsWith(sign))) {
      if (line.startsWith('|}')) tables--;
      return tableLine(line);
    }
    if (marks.endsWith('*')) return `<ul ${level}><li>${text}</ul>`;
    if (marks.endsWith('#')) return `<ol ${level} start="${numbers.at(-1)}"><li>${text}</ol>`;
    if (marks.endsWith(';')) return `<dl ${level}><dt>${text.replace(/ : |(?<=\?):/, '<dd>')}</dl>`;
    if (marks) return `<dl ${level}><dd>${text}</dl>`;
    const [, signs = '', title] = /^(={1,6})(.+?)\1$/.exec(line) ?? [];
    if (title) return `<h${signs.length}>${title}</h${signs.length}>`;
    return line.startsWith('----') ? line.replace(/^-+/, '<hr>') : line || '<br><br>';
  });
}

export function readWiki(file: string, source: string, steering: Steering): Reading {
  const tags = new Tags(steering);
  const lines = source.split('\n').map((line) => line.trimEnd());
  const text = lines
    .join('\n')
    .replace(/<nowiki>((?:(?!<nowiki>)[^])*?)<\/nowiki>/g, (_, plain: string) => literal(plain))
    .replace(UNSHOWN, '');
  const expanded = expand(file, text, tags).replace(/<(\/?)ref\b[^<>\n]*>/g, `<$1${CITED_NOTE}>`);
  const html = replaceTags(expanded, tags);
  return readElements(parseHtml(file, `<body>${toHtml(html.split('\n')).join('\n')}`), tags.notices());
}
