import { visit } from 'unist-util-visit';
import { parseDocument } from 'yaml';
import { ANSWER_MARKER } from '../markers.ts';
import { endsSentence, isQuestion } from '../prose.ts';
import { from, rawText } from '../tree.ts';
import type { Block, LeftOut, Reading } from '../types.ts';
import { isCollapsed, restoreBreaks } from './collapsed.ts';
import { convertHtml } from './embedded-html.ts';
import { parseMarkdown } from './markdown-parts.ts';
import { inlineReferences } from './references.ts';

const FRONT_MATTER = /^---\n((?:[a-z][\w-]+:.*\n)(?:[^\n]*\n){0,50}?)---(?:\n|$)/;
const COLLAPSED_NOTICE =
  'The line breaks were lost, so the ends of headings, quotations and paragraphs were inferred. Check the quotations.';

export function looksLikeMarkdown(text: string): boolean {
  return (
    /^#{1,6} \p{L}.*\n\n|^#{2,6} \S|^\|? ?:?-{3,}:? ?\|/mu.test(text) ||
    (text.match(/\*\*[^*\n]+\*\*/g)?.length ?? 0) >= 2 ||
    (text.match(/^# \S/gm)?.length ?? 0) >= 2 ||
    text.split('\n').some(isCollapsed)
  );
}

/** Markdown makes a heading of text that has "---" right under it, where the writer meant a divider. */
function withoutFalseHeading(block: Block): Block {
  if (block.type !== 'heading' || block.position?.start.line === block.position?.end.line) return block;
  const lines = rawText(block).split('\n');
  const last = lines.at(-1) ?? '';
  const isProse = lines.some((line) => ANSWER_MARKER.test(line)) || (endsSentence(last) && !isQuestion(last));
  return isProse ? from(block, { type: 'paragraph', children: block.children }) : block;
}

export function readMarkdown(source: string): Reading {
  const leftOut: LeftOut[] = [];
  let title: unknown;
  const text = source.replace(FRONT_MATTER, (whole, yaml: string) => {
    title = parseDocument(yaml).get('title');
    leftOut.push({ line: 1, reason: 'front matter', text: yaml.trim() });
    return whole.replace(/[^\n]/g, '');
  });

  const lines = text.split('\n');
  const restored = lines.map((line) => {
    // A lone <br> would turn the Markdown after it into raw HTML.
    if (/^<br ?\/?> *$/i.test(line)) return '';
    return isCollapsed(line) ? restoreBreaks(line) : line;
  });
  const tree = parseMarkdown(restored.join('\n'));
  tree.children = tree.children.map(withoutFalseHeading);
  const collapsed = restored.some((line) => line.includes('\n'));
  if (collapsed) {
    const origins = restored.flatMap((line, index) => line.split('\n').map(() => index + 1));
    visit(tree, ({ position }) => {
      if (position) position.start = { ...position.start, line: origins[position.start.line - 1] ?? 1 };
    });
  }
  tree.children = convertHtml(inlineReferences(tree, leftOut), leftOut);
  return {
    tree,
    leftOut,
    notices: collapsed ? [COLLAPSED_NOTICE] : [],
    ...(typeof title === 'string' && { title }),
  };
}
