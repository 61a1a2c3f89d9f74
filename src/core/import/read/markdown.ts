/** Markdown → HTML → the common tree, so that the HTML in it is read as a browser would read it. */
import markdownIt, { type Env, type Token } from 'markdown-it';
import { markdownLimitFault } from '../../markdown/limits.ts';
import { InputError } from '../../problem.ts';
import { limitEntry } from '../limits.ts';
import { endsSentence, isQuestion } from '../prose.ts';
import type { Reading, Steering } from '../types.ts';
import { lineMark, parseHtml, readElements } from './html/index.ts';
import { tooDeep } from './refusals.ts';
import { omitted, Tags } from './tags.ts';
import { isCollapsed, restoreBreaks } from './collapsed.ts';
import { standardLines } from './markdown-dialects.ts';

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n((?:[a-z][\w-]+ ?[:=].*\n)(?:.*\n){0,200}?)\1[ \t]*(?=\n|$)/;
const TITLE = /^title ?[:=] *(["']?)([^\s>|"'].*)\1 *$/m;
const COLLAPSED_NOTICE =
  'The line breaks were lost, so the ends of headings, quotations and paragraphs were inferred. Check the quotations.';
/** The parser drops what lies deeper than this. */
const MAX_NESTING = 100;

const html = (content: string): Token => ({ type: 'html_inline', content }) as Token;

/** A <b> that is never closed ends with its paragraph, and not with the document. */
function closeTags({ content, children }: Token): void {
  for (const [, name] of content.matchAll(/<([biu]|em|strong)>/gi)) children?.push(html(`</${name}>`));
}

/** The parser drops the cells of a row that its header has no column for. */
function extraCells(row: string, columns: number): string {
  const cells = row.replace(/^[\s>]*\|/, '').split(/(?<!\\)\|/);
  return omitted('table cells beyond the last column', cells.slice(columns).join(' '));
}

function newParser(): ReturnType<typeof markdownIt> {
  const markdown = markdownIt({ html: true, linkify: true, maxNesting: MAX_NESTING });
  // Addresses are judged later, with those of every other format.
  markdown.validateLink = () => true;
  markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
  markdown.renderer.rules.softbreak = () => '<br data-wrap\n>';
  markdown.core.ruler.push('close_tags', ({ tokens }) => tokens.forEach(closeTags));
  return markdown;
}
const parser = newParser();
const insideHtml = newParser().disable(['html_block', 'code']);
insideHtml.renderer.rules.paragraph_open = insideHtml.renderer.rules.paragraph_close = () => '';

/** Markdown makes a heading of text that has "---" right under it, where the writer meant a divider. */
function fixFalseHeading([open, content, close]: Token[]): void {
  if (!open || !content || !close || open.type !== 'heading_open' || open.markup !== '-') return;
  const text = content.content;
  if (isQuestion(text) || !(endsSentence(text) || text.includes('\n'))) return;
  open.tag = 'p';
  Object.assign(close, html('</p><hr>'));
}

/** Indented text and the inside of HTML are read as Markdown too: in a FAQ they are seldom code. */
function toHtml(file: string, text: string, lines: number[], env: Env, depth = 0): string {
  const tokens = parser.parse(text, env);
  const written = text.split('\n');
  let [row, columns] = ['', 0];
  const marked = tokens.flatMap((token, index) => {
    if (token.level + depth * 10 >= MAX_NESTING - 1) throw tooDeep(file);
    if (token.type === 'heading_open') fixFalseHeading(tokens.slice(index, index + 3));
    if (token.type === 'html_block' && !token.content.startsWith('<pre'))
      token.content = insideHtml.render(token.content, env);
    if (token.type === 'code_block') {
      token.content = toHtml(file, token.content, lines.slice(...(token.map ?? [])), env, depth + 1);
      token.type = 'html_block';
    }
    if (token.type === 'tr_open') [row, columns] = [written[token.map?.[0] ?? -1] ?? '', 0];
    if (token.type === 'td_open' || token.type === 'th_open') columns++;
    if (token.type === 'td_close' && tokens[index + 1]?.type === 'tr_close')
      return [html(extraCells(row, columns)), token];
    if (!token.map || token.type === 'inline') return token;
    return [html(lineMark(lines[token.map[0]] ?? 1)), token];
  });
  return parser.renderer.render(marked, parser.options, env);
}

export function readMarkdown(source: string, file = 'The text', steering: Steering = {}): Reading {
  const tags = new Tags(steering);
  const [matter = '', , fields = ''] = FRONT_MATTER.exec(source) ?? [];
  const title = TITLE.exec(fields)?.[2]?.trim();
  const blanks = '\n'.repeat(matter.split('\n').length - 1);
  const written = (blanks + source.slice(matter.length)).split('\n');
  written.forEach((line, index) => limitEntry(file, index + 1, line));
  const collapsed = written.map(isCollapsed);
  const lines = standardLines(written.join('\n'), tags, file.toLowerCase().endsWith('.mdx')).flatMap(
    (text, index) =>
      (collapsed[index] ? restoreBreaks(text) : text).split('\n').map((part) => ({ part, line: index + 1 })),
  );
  const [text, numbers] = [lines.map(({ part }) => part).join('\n'), lines.map(({ line }) => line)];
  const fault = markdownLimitFault(text);
  if (fault) throw new InputError(`${file}:${numbers[fault.line - 1]}: ${fault.cause}`, fault.hint);

  const env: Env = {};
  const body = toHtml(file, text, numbers, env);
  const used = new Set(body.match(/(?<=(?:href|src)=")[^"]*/g));
  const unused = Object.values(env.references ?? {})
    .filter(({ href }) => !used.has(parser.utils.escapeHtml(href)))
    .map(({ href, title: words }) => omitted('an address that nothing refers to', `${href} ${words}`));
  const unshown = omitted('front matter', fields) + lineMark(1) + unused.join('');
  const page = parseHtml(file, `<body>${unshown}${body}`);
  const notices = [...(collapsed.includes(true) ? [COLLAPSED_NOTICE] : []), ...tags.notices()];
  return { ...readElements(page, notices), ...(title && { title }) };
}
