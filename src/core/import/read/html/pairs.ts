/** Markup that pairs a question with its answer becomes the "Q:" and "A:" that the splitter knows. */
import type { Element, ElementContent } from 'hast';
import { defaultHandlers, type Handle, type State } from 'hast-util-to-mdast';
import type { Heading, Paragraph } from 'mdast';
import { markLeaves } from '../../hidden.ts';
import { ANSWER_MARKER, QUESTION_MARKER } from '../../markers.ts';
import { isQuestion } from '../../prose.ts';
import { atLine, textOf } from '../../tree.ts';
import type { Block } from '../../types.ts';
import { childrenNamed, holds, labelsOf, lineIn, textIn } from './elements.ts';

const QUESTION_CLASS = /(?:^|[-_])(?:question|faq[-_]+q)$/i;
const SPOILER_CLASS = /(?:^|[-_])spoiler(?:[-_](?:text|body|content))?$/i;
const TOGGLE_CLASS = /(?:accordion|toggle|collapsible|faq)[-_]+(?:title|header|heading|button|trigger)$/i;

export function flow(state: State, node: Element, children: ElementContent[] = node.children): Block[] {
  return state
    .toFlow(state.all({ ...node, children }))
    .filter((block) => block.type !== 'paragraph' || textOf(block) || holds(node, /^img$/))
    .map((block) => (block.position ? block : atLine(block, lineIn(node))));
}

export function marked(marker: 'Q' | 'A', blocks: Block[]): Block[] {
  const [first, ...rest] = blocks;
  if (first?.type !== 'paragraph' && (first?.type !== 'heading' || marker === 'A')) return blocks;
  const has = (marker === 'Q' ? QUESTION_MARKER : ANSWER_MARKER).test(textOf(first));
  const children: Paragraph['children'] = has
    ? first.children
    : [{ type: 'text', value: `${marker}: ` }, ...first.children];
  return [{ ...first, type: 'paragraph', children }, ...rest];
}

export function asHeading([first, ...rest]: Block[], depth: Heading['depth']): Block[] {
  if (!first) return [];
  return [first.type === 'paragraph' ? { ...first, type: 'heading', depth } : first, ...rest];
}

export function asks(text: string): boolean {
  return isQuestion(text) || QUESTION_MARKER.test(text) || /[?？]\s/.test(text);
}

function hide(blocks: Block[]): Block[] {
  for (const block of blocks) markLeaves(block, true);
  return blocks;
}

export function pairHandlers(): Record<string, Handle> {
  const details: Handle = (state, node) => {
    const [summary] = childrenNamed(node, /^summary$/);
    const label = summary ? flow(state, summary) : [];
    const body = flow(
      state,
      node,
      node.children.filter((child) => child !== summary),
    );
    const hidden = /spoil/i.test([textOf(label), ...labelsOf(node)].join());
    if (asks(textOf(label)) && !hidden) return [...marked('Q', label), ...marked('A', body)];
    // The summary shows, and so can label a hidden ruling.
    const title = asHeading(label, 5).map((block): Block => ({ ...block, data: { fold: true } }));
    return [...title, ...(hidden ? hide(body) : body), { type: 'thematicBreak', data: { unfolds: true } }];
  };

  const dl: Handle = (state, node) => {
    const parts = childrenNamed(node, /./).flatMap((part) =>
      part.tagName === 'div' && holds(part, /^d[td]$/) ? childrenNamed(part, /./) : part,
    );
    if (parts.length === 0) return flow(state, node);
    let asked = false;
    return parts.flatMap((part) => {
      const blocks = flow(state, part);
      const answers = asked;
      asked = part.tagName === 'dt' && asks(textIn(part));
      if (part.tagName === 'dt') return asked ? marked('Q', blocks) : asHeading(blocks, 6);
      return answers ? marked('A', blocks) : blocks;
    });
  };

  /** Accordions have no element of their own, and are known by their buttons and class names. */
  const panel: Handle = (state, node) => {
    const labels = labelsOf(node);
    const has = (pattern: RegExp): boolean => labels.some((label) => pattern.test(label));
    if (has(SPOILER_CLASS)) return hide(flow(state, node));
    const toggle = has(TOGGLE_CLASS) || node.properties.ariaExpanded !== undefined;
    if (!toggle && !has(QUESTION_CLASS))
      return node.tagName === 'p' ? defaultHandlers.p(state, node) : flow(state, node);
    const blocks = flow(state, node);
    if (has(QUESTION_CLASS) || asks(textOf(blocks))) return marked('Q', blocks);
    return blocks.length === 1 ? asHeading(blocks, 6) : blocks;
  };

  const span: Handle = (state, node) => {
    const words = state.all(node);
    return labelsOf(node).some((label) => SPOILER_CLASS.test(label)) ? hide(words) : words;
  };

  return { details, dl, span, div: panel, p: panel, button: panel, label: panel };
}
