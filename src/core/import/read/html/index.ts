/** HTML → the common tree. No script is run, and nothing that it refers to is fetched. */
import type { Nodes, Root } from 'hast';
import rehypeParse from 'rehype-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { InputError } from '../../../problem.ts';
import { limitRulings } from '../../limits.ts';
import type { LeftOut, Reading, Steering } from '../../types.ts';
import { tooDeep } from '../refusals.ts';
import { replaceTags, Tags } from '../tags.ts';
import { blocksOf } from './blocks.ts';
import { markBoilerplate } from './boilerplate.ts';
import { BODY_SIZE, sheetOf } from './css.ts';
import { descendants, textIn } from './elements.ts';
import { markHidden } from './hidden.ts';
import { inlineNotes } from './notes.ts';

const MAX_DEPTH = 300;
const CONTAINER = /<(\/?)(?:div|section|article|blockquote|details|[uod]l|table)[\s>]/gi;
const RELATIVE_SIZE = /(<font\b[^<>]*size=["']?)([+-]\d)/gi;
/** A question ends its element, or opens with a marker. One in a link is in the contents. */
const QUESTIONS = [/[?？]\s*<(?!\/a>)/gi, />\s*(?:Q|Question) ?\d*[:.<]/g];
const parser = unified().use(rehypeParse).freeze();

/** In HTML made from another format: what follows came from this line. */
export const lineMark = (line: number): string => `<!--@${line}-->`;

export function parseHtml(file: string, html: string): Root {
  // Parsing slows with the square of the depth, so containers are counted first.
  let open = 0;
  for (const [, closes] of html.matchAll(CONTAINER)) {
    open = Math.max(0, open + (closes ? -1 : 1));
    if (open > MAX_DEPTH) throw tooDeep(file);
  }
  let shift = 0;
  const renumber = (node: Nodes, depth: number): void => {
    if (depth > MAX_DEPTH) throw tooDeep(file);
    const start = node.position?.start;
    if (start && node.type === 'comment' && /^@\d+$/.test(node.value))
      shift = Number(node.value.slice(1)) - start.line;
    if (start) start.line = Math.max(1, start.line + shift);
    if ('children' in node) for (const child of node.children) renumber(child, depth + 1);
  };
  // The parser reads an attribute of "+2" as the number 2.
  const sized = html.replace(RELATIVE_SIZE, (_, tag: string, step: string) => tag + (Number(step) + 3));
  const page = parser.parse(sized);
  renumber(page, 0);
  return page;
}

export function readElements(page: Root, notices: string[]): Reading {
  const leftOut: LeftOut[] = [];
  const sheet = sheetOf(page);
  inlineNotes(page);
  markHidden(page, sheet);
  const tree = { type: 'root' as const, children: blocksOf(page, sheet, leftOut) };
  // A size means something only beside that of the other paragraphs.
  if (tree.children.some(({ data }) => data?.look?.size))
    visit(tree, 'paragraph', (node) => void (node.data = { look: { size: BODY_SIZE, ...node.data?.look } }));
  return { tree, leftOut, notices };
}

export function readPage(file: string, html: string, steering: Steering): Reading {
  // Counted first, since a page this long takes many seconds to read.
  for (const sign of QUESTIONS) limitRulings(file, html.match(sign)?.length ?? 0);
  const tags = new Tags(steering);
  const page = parseHtml(file, replaceTags(html, tags, true));
  if (!textIn(page)) {
    throw new InputError(
      `${file} is a web page with no text of its own.`,
      'If scripts fill it in, open it in a browser, print it to PDF, and import that.',
    );
  }
  const [title] = descendants(page, ['head']).flatMap((head) => descendants(head, ['title']).map(textIn));
  markBoilerplate(page);
  return { ...readElements(page, tags.notices()), ...(title && { title }) };
}
