/** A web page → the common tree. No script is run, and nothing that the page refers to is fetched. */
import { isUtf8 } from 'node:buffer';
import type { Nodes, Root as Page } from 'hast';
import { toMdast } from 'hast-util-to-mdast';
import iconv from 'iconv-lite';
import type { Root } from 'mdast';
import rehypeParse from 'rehype-parse';
import { unified } from 'unified';
import { EXIT, visit } from 'unist-util-visit';
import { InputError } from '../../../../model/problem.ts';
import { limitRulings } from '../../limits.ts';
import { textOf } from '../../tree.ts';
import type { Block, LeftOut, Reading } from '../../types.ts';
import { tooDeep } from '../refusals.ts';
import { textIn } from './elements.ts';
import { removeFurniture } from './furniture.ts';
import { liftOutlines } from './outline.ts';
import { pairHandlers } from './pairs.ts';
import { joinRuns, splitAtBlankLines } from './paragraphs.ts';
import { classStyles, repair } from './repair.ts';
import { tableHandler } from './tables.ts';

const MAX_DEPTH = 300;
const CONTAINER = /<(\/?)(?:div|section|article|blockquote|details|[uod]l|table)[\s>]/gi;
const INSTRUCTION = /^(?:click|tap) .{0,60}\b(?:expand|open|reveal|show|see)\b[^.?]{0,40}\.?$/i;
const parser = unified().use(rehypeParse).freeze();

function depthOf(node: Nodes): number {
  return 'children' in node
    ? 1 + node.children.reduce((most, child) => Math.max(most, depthOf(child)), 0)
    : 0;
}

/** Counts containers before parsing, which slows with the square of the depth. */
export function parseHtml(file: string, html: string): Page {
  let depth = 0;
  for (const [, closes] of html.matchAll(CONTAINER)) {
    depth = Math.max(0, depth + (closes ? -1 : 1));
    if (depth > MAX_DEPTH) throw tooDeep(file);
  }
  limitRulings(file, html.match(/\?\s*<\/(?:h\d|dt|summary)>|<p>\s*Q:/gi)?.length ?? 0);
  try {
    const page = parser.parse(html);
    if (depthOf(page) <= MAX_DEPTH) return page;
  } catch (fault) {
    if (!(fault instanceof RangeError)) throw fault;
  }
  throw tooDeep(file);
}

export function toTree(page: Page, leftOut: LeftOut[], classes = new Map<string, string>()): Root {
  repair(page, classes);
  const handlers = { ...pairHandlers(), table: tableHandler(leftOut) };
  const tree = toMdast(page, { handlers, document: true }) as Root;
  joinRuns(tree);
  const isText = (block: Block): boolean => {
    const text = textOf(block);
    if (block.type !== 'heading' || !INSTRUCTION.test(text)) return true;
    leftOut.push({ line: block.position?.start.line ?? 1, reason: 'navigation or page furniture', text });
    return false;
  };
  return { type: 'root', children: liftOutlines(tree.children.flatMap(splitAtBlankLines).filter(isText)) };
}

/** A page that is saved again keeps its old declaration, so that counts only where the bytes are not Unicode. */
function inDeclaredCharset(bytes: Buffer): string | undefined {
  const head = bytes.toString('latin1', 0, 4096);
  const name = /<(?:meta[^<>]+charset|\?xml[^<>]+encoding)\s*=\s*["']?([\w-]+)/i.exec(head)?.[1];
  if (!name || /^utf/i.test(name) || isUtf8(bytes)) return undefined;
  const encoding = /^(?:iso-8859-1|latin1|(?:us-)?ascii)$/i.test(name) ? 'windows-1252' : name;
  return iconv.encodingExists(encoding) ? iconv.decode(bytes, encoding) : undefined;
}

export function readPage(file: string, bytes: Buffer, decoded: string): Reading {
  const html = inDeclaredCharset(bytes) ?? decoded;
  const page = parseHtml(file, html);
  let title = '';
  visit(page, 'element', (node) => {
    if (node.tagName !== 'title') return undefined;
    title = textIn(node);
    return EXIT;
  });
  const leftOut: LeftOut[] = [];
  removeFurniture(page, leftOut);
  if (!textIn(page)) {
    throw new InputError(
      `${file} is a web page with no text of its own.`,
      'If scripts fill it in, open it in a browser, print it to PDF, and import that.',
    );
  }
  const cutShort = /<[a-z/][^<>]*$/i.test(html.slice(-500));
  const notices = cutShort
    ? ['The page ends in the middle of a tag, so it may be cut short. Check its last ruling.']
    : [];
  return { tree: toTree(page, leftOut, classStyles(html)), leftOut, notices, ...(title && { title }) };
}
