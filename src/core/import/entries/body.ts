/** Lays out an entry's body. The words are the document's. */
import type { Paragraph, PhrasingContent } from 'mdast';
import { visit } from 'unist-util-visit';
import { hasHidden } from '../hidden.ts';
import { EXAMPLE_LABEL } from '../markers.ts';
import { contains, element, rawText, slice, textOf } from '../tree.ts';
import type { Block, Draft } from '../types.ts';

function example(label: string, children: Block[]): Block {
  return element('Example', children, label.replace(/:$/, ''));
}

function labelOf(block: Block): string | undefined {
  const label =
    (block.type === 'paragraph' || block.type === 'heading') && !hasHidden(block)
      ? EXAMPLE_LABEL.exec(rawText(block))?.[0]
      : undefined;
  return label && /^[\p{L}\p{N} :#’'-]+$/u.test(label) ? label : undefined;
}

/** A label on its own line covers what follows it; a label that opens a paragraph covers that paragraph. */
function boxExamples(blocks: Block[]): Block[] {
  const boxed: Block[] = [];
  let resume = 0;
  blocks.forEach((block, index) => {
    if (index < resume) return;
    const label = labelOf(block);
    if (!label) return void boxed.push(block);
    const own = block.type === 'paragraph' ? slice(block, label.length) : [];
    if (own.length > 0 || textOf(block) !== label.trim())
      return void boxed.push(own.length > 0 ? example(label, own) : block);
    const rest = blocks.slice(index + 1);
    const end = rest.findIndex(
      (next) =>
        next.type === 'heading' || labelOf(next) || /^\W?(?:note|ruling|source)\b/i.test(textOf(next)),
    );
    const covered = end < 0 ? rest : rest.slice(0, end);
    resume = index + 1 + covered.length;
    boxed.push(covered.length > 0 ? example(label, covered) : block);
  });
  return boxed;
}

function listedUnder(labels: Paragraph[]): Block[] {
  const names = labels.flatMap((label) => slice(label, 0, rawText(label).lastIndexOf(':')));
  const children = names.flatMap((name, index): PhrasingContent[] => [
    { type: 'text', value: index === 0 ? 'Listed under: ' : '; ' },
    ...name.children,
  ]);
  return names.length > 0 ? [{ type: 'paragraph', children }] : [];
}

/** Unformatted, and word for word the verdict. */
function onlyRepeats([first, ...others]: Block[], verdict: string): boolean {
  const plain = first?.type === 'paragraph' && first.children.every(({ type }) => type === 'text');
  return plain && others.length === 0 && textOf(first) === verdict;
}

export function bodyOf(draft: Draft, title: string, verdict: string): Block[] {
  const { question = [], labels = [], notes = [], path } = draft;
  const heading = draft.kind === 'section' ? path.at(-1)?.text : undefined;
  const inTitle =
    title.toLowerCase().includes(textOf(question).toLowerCase()) &&
    !question.some((block) => contains(block, 'link') || contains(block, 'delete'));
  const text = [...(inTitle ? [] : question), ...boxExamples(draft.blocks)];
  const after = [...boxExamples(notes), ...listedUnder(labels)];
  // A page leaves out a body that is all verdict, but would show one that has a line more.
  const blocks = labels.length > 0 && onlyRepeats(text, verdict) ? after : [...text, ...after];
  if (heading && !title.toLowerCase().includes(heading.replace(/^addendum: /i, '').toLowerCase())) {
    blocks.unshift({ type: 'heading', depth: 2, children: [{ type: 'text', value: heading }] });
  }
  // The page's own heading is the title, and levels below it may not be skipped.
  for (const block of blocks) visit(block, 'heading', (node) => void (node.depth = 2));
  return blocks;
}
