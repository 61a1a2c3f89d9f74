/** Parses long Markdown in parts, since the parser's time grows with the square of the number of lists. */
import type { Root } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { lineOf } from '../../../model/mdx/elements.ts';

const parser = unified().use(remarkParse).use(remarkGfm, { singleTilde: false }).freeze();
const LINES_A_PART = 200;
const FENCE = /^\s*(?:(?:[-*+>]|\d+[.)]) +)*(`{3,}(?!.*`)|~{3,})/;
const RAW_HTML = /^ {0,3}<(?:!--|(pre|script|style|textarea)\b)/i;

/** What closes the block that a line opens, if blank lines do not. */
function closerOf(line: string): RegExp | undefined {
  const fence = FENCE.exec(line.slice(0, 200))?.[1];
  if (fence) return new RegExp(`^[\\s>]*${fence}+\\s*$`);
  const html = RAW_HTML.exec(line);
  const closer = html ? new RegExp(html[1] ? `</${html[1]}>` : '-->', 'i') : undefined;
  return closer?.test(line) ? undefined : closer;
}

/** A heading or an unindented paragraph after a blank line ends every block before it. */
function partStarts(lines: string[]): number[] {
  const starts = [0];
  let closer: RegExp | undefined;
  lines.forEach((line, index) => {
    if (closer) return void (closer = closer.test(line) ? undefined : closer);
    const due = index - (starts.at(-1) ?? 0) >= LINES_A_PART;
    if (due && !lines[index - 1]?.trim() && /^(?:[#\p{L}]|\*\*\S)/u.test(line)) starts.push(index);
    closer = closerOf(line);
  });
  return starts;
}

function labelsIn(text: string, pattern: RegExp): Set<string> {
  return new Set([...text.matchAll(pattern)].map(([, label = '']) => label.toLowerCase()));
}

export function parseMarkdown(text: string): Root {
  const lines = text.split('\n');
  const starts = partStarts(lines);
  if (starts.length === 1) return parser.parse(text);
  const defined = labelsIn(text, /^ {0,3}\[([^[\]\n]+)\]:/gm);
  const children = starts.flatMap((start, index) => {
    const part = lines.slice(start, starts[index + 1]).join('\n');
    // A reference is one only where it is defined, so each part is given stand-ins, which are then dropped.
    const used = [...labelsIn(part, /\[([^[\]\n]+)\]/g)].filter((label) => defined.has(label));
    const standIns = [...used.map((label) => `[${label}]: x\n\n`), '---\n\n'];
    const added = standIns.length * 2;
    const blocks = parser.parse(standIns.join('') + part).children.filter((block) => lineOf(block) > added);
    const tree: Root = { type: 'root', children: blocks };
    visit(tree, ({ position }) => {
      if (!position) return;
      position.start = { ...position.start, line: position.start.line + start - added };
      position.end = { ...position.end, line: position.end.line + start - added };
    });
    return blocks;
  });
  return { type: 'root', children };
}
