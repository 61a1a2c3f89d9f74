import type { Nodes, Root } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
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
  return {
    line: Number(quotedLine ?? line ?? 1),
    cause: `Bad MDX: ${cause}.`,
    hint: hintFor(source, reason),
  };
}

/** Habits from plain Markdown and HTML that MDX refuses, by the parser's words for them. */
const HABITS: readonly [reason: RegExp, hint: string][] = [
  [/`<br>`/, 'Write a line break as <br />.'],
  [
    /`!`.* before name/,
    'Entries cannot hold <!-- comments -->. Move it to the frontmatter, on a line that starts with #.',
  ],
  [/`\/`.* before local name|`@`.* in name/, 'Write the address without < and >, or as [text](address).'],
  [/ before name/, 'Write \\< for a "<" that is meant as text.'],
];

function hintFor(source: string, reason: string): string {
  const habit = HABITS.find(([pattern]) => pattern.test(reason));
  if (habit) return habit[1];
  if (source.includes('expression')) return 'Write \\{ for a brace that is meant as text.';
  if (source.includes('esm'))
    return 'Reword the paragraph so that it does not start with "import" or "export".';
  return 'Close every element that you open, with its tags on lines of their own. Write \\< for a "<" that is meant as text.';
}
