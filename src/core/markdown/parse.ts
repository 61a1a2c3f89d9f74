import type { Nodes, Root } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import words from '#words/problems';
import { fill } from '../words/phrases.ts';
import { remarkWikiLinks } from './wiki-links.ts';
import { lineOf } from './elements.ts';
import { bodyLimitFault, MAX_DEPTH, TOO_DEEP, type BodyFault } from './limits.ts';

export type { BodyFault };

const parser = unified().use(remarkParse).use(remarkGfm).use(remarkMdx).use(remarkWikiLinks).freeze();

interface SyntaxFault extends Error {
  line?: number;
  reason?: string;
  source?: string;
}

/** Parses a body without running any of it. The tree is shallow enough to walk by recursion. */
export function parseMdx(body: string): { tree: Root; fault?: never } | { tree?: never; fault: BodyFault } {
  const fault = bodyLimitFault(body);
  if (fault) return { fault };
  try {
    const tree = parser.parse(body);
    const line = lineTooDeep(tree, 0);
    return line === undefined ? { tree } : { fault: { line, ...TOO_DEEP } };
  } catch (thrown) {
    // Elements and emphasis can nest deeply enough to overflow the parser's own stack.
    if (thrown instanceof RangeError) return { fault: { line: 1, ...TOO_DEEP } };
    return { fault: explainSyntax(thrown as SyntaxFault) };
  }
}

function lineTooDeep(node: Nodes, depth: number): number | undefined {
  if (depth > MAX_DEPTH) return lineOf(node);
  for (const child of 'children' in node ? node.children : []) {
    const line = lineTooDeep(child, depth + 1);
    if (line !== undefined) return line;
  }
  return undefined;
}

function explainSyntax({ line, message, reason = message, source = '' }: SyntaxFault): BodyFault {
  // An unclosed element is reported without a place, except inside the message.
  const quotedLine = /\((\d+):\d+-\d+:\d+\)/.exec(reason)?.[1];
  const cause = reason.replace(/ \(\d+:\d+-\d+:\d+\)/g, '').replace(/ \(note: .*\)$/, '');
  const tag = /`(<[^`/]+>)`/.exec(reason)?.[1];
  return {
    line: Number(quotedLine ?? line ?? 1),
    cause: `Bad MDX: ${cause}.`,
    summary: tag ? fill(words.syntax.unclosed, { tag }) : words.syntax.unreadable,
    hint: hintFor(source, reason),
  };
}

/** Habits from plain Markdown and HTML that MDX refuses, by the parser's words for them. */
const HABITS: readonly [reason: RegExp, hint: string][] = [
  [/`<br>`/, words.syntax.lineBreak],
  [/`!`.* before name/, words.syntax.comment],
  [/`\/`.* before local name|`@`.* in name/, words.syntax.address],
  [/ before name/, words.syntax.lessThan],
];

function hintFor(source: string, reason: string): string {
  const habit = HABITS.find(([pattern]) => pattern.test(reason));
  if (habit) return habit[1];
  if (source.includes('expression')) return words.body.expression.hint;
  if (source.includes('esm')) return words.syntax.reword;
  return `${words.syntax.close} ${words.syntax.lessThan}`;
}
