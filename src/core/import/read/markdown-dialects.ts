/** Rewrites what static sites, GitHub and chat apps add to Markdown as standard Markdown and HTML. */
import { literal, omitted, replaceTags, type Tags } from './tags.ts';

const CODE = /^[ \t]*(`{3,}(?!.*`)|~{3,})[^]*?(?:\n[ \t]*\1|$(?![^]))|`[^`\n]+`|\\[<{|[]/gm;
/** In code, these signs are swapped for Unicode's noncharacters until the rewriting is done. */
const SIGNS = '<{|:![?>i';
const FIRST_NONCHARACTER = 0xfdd0;

/** kramdown's and Pandoc's attributes, heading anchors, and markers of a contents list. */
const FOR_THE_SITE =
  / ?\{(?::[^{}\n]*|[#.][a-z][^{}\n]*|#[\w-]+)\}|(?<=^#.{1,500}) \[#[\w-]+\] *$|^\[\[?_?toc_?\]\]?$/gim;
const MDX_CODE = /^(?:import|export) .*(?:\n.+)*/gm;
const spoiler = (_: string, text: string): string => `<span class="spoiler">${text}</span>`;

const INLINE: [RegExp, (match: string, inner: string) => string][] = [
  [FOR_THE_SITE, () => ''],
  [/\{\/\*(?:(?!\{\/\*)[^])*?\*\/\}/g, (comment) => omitted('a comment that readers never see', comment)],
  // Discord's and Reddit's spoilers, Discord's emoji, wiki links, and references to footnotes.
  [/(?<!^ *\|[^|\n].{0,2000}|\|)\|\|([^|]{1,2000})\|\|/gm, spoiler],
  [/>!([^<>\n]+)!</g, spoiler],
  [/<a?:(\w+):\d+>/g, (_, name) => literal(`[${name}]`)],
  [/\[\[(?:[^[\]|\n]+\|)?([^[\]|\n]+)\]\](?![([])/g, (_, words) => words],
  [/(?<!^)\[\^([^[\]\s]+)\]/gm, (_, label) => `<a href="#fn-${literal(label)}">${literal(`[${label}]`)}</a>`],
];

const INDENTED = /^(?: {2,4}|\t|$)/;
/** How each kind of box opens, and what starts each line inside it. One with no `inside` is closed by ":::". */
const BOXES: { opens: RegExp; inside?: RegExp }[] = [
  { opens: /^ *:{3,} *\{?(?<name>[\w-]+)\}? *\[?(?<title>.*?)\]?$/ },
  { opens: /^(?:!!!|\?\?\?\+?) +(?<name>[\w-]+) *"?(?<title>.*?)"?$/, inside: INDENTED },
  { opens: /^> ?\[!(?<name>\w+)\][+-]? *(?<title>.*)/, inside: /^> ?/ },
  { opens: /^\[\^(?<note>[^[\]\s]+)\]:(?<title>.*)/, inside: INDENTED },
];
const MOST_BOXES = 20;

function openBox(opener: Partial<Record<string, string>>, tags: Tags): [string, string] {
  const { name = '', title = '', note } = opener;
  if (note) return [`<div data-note id="fn-${literal(note)}">\n\n${title.trim()}`, '</div>'];
  const plain = /spoil/i.test(`${name} ${title}`) ? '<div class="spoiler">' : '<div>';
  const tag = { name, source: name, paired: true, alone: true };
  const [open, close] = tags.chosen(name) ? tags.html(tag) : [plain, '</div>'];
  const heading = title && `<p data-style="${name.toLowerCase()}">${title}</p>`;
  return [tags.chosen(name) === 'skip' ? `${open}${heading}\n` : `${heading}${open}\n`, close];
}

function unbox(lines: string[], tags: Tags): string[] {
  const open: { close: string; inside: RegExp | undefined }[] = [];
  const closeFrom = (depth: number): string =>
    open.splice(depth).reduce((html, { close }) => `\n${close}\n\n${html}`, '');
  return lines.map((whole) => {
    let line = whole;
    const ended = open.findIndex(({ inside }) => {
      if (!inside?.test(line)) return inside !== undefined;
      line = line.replace(inside, '');
      return false;
    });
    const closed = ended < 0 ? '' : closeFrom(ended);
    if (/^ *:{3,} *$/.test(line)) return closed + closeFrom(Math.max(0, open.length - 1));
    const box = open.length < MOST_BOXES ? BOXES.find(({ opens }) => opens.test(line)) : undefined;
    if (!box) return closed + line;
    const [html, close] = openBox(box.opens.exec(line.trimEnd())?.groups ?? {}, tags);
    open.push({ close, inside: box.inside });
    return `${closed}\n${html}`;
  });
}

/** Gives one string for each line of the text, though a string may hold several lines. */
export function standardLines(source: string, tags: Tags, isMdx: boolean): string[] {
  const mask = (sign: string): string =>
    SIGNS.includes(sign) ? String.fromCharCode(FIRST_NONCHARACTER + SIGNS.indexOf(sign)) : sign;
  let text = source.replace(CODE, (code) => [...code].map(mask).join(''));
  if (isMdx) text = text.replace(MDX_CODE, (code) => omitted('code of the site', code));
  text = INLINE.reduce((done, [syntax, rewrite]) => done.replace(syntax, rewrite), replaceTags(text, tags));
  return unbox(text.split('\n'), tags).map((line) =>
    line.replace(/[\uFDD0-\uFDEF]/g, (sign) => SIGNS[sign.charCodeAt(0) - FIRST_NONCHARACTER] ?? ''),
  );
}
