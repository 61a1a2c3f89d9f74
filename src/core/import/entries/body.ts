/** Lays out an entry's body. The words are the document's. */
import type { Paragraph, PhrasingContent } from 'mdast';
import { visit } from 'unist-util-visit';
import { hasHidden } from '../hidden.ts';
import { hasReference } from '../names.ts';
import { openingOf } from '../structure/opening.ts';
import { contains, element, paragraph, rawText, slice, textOf } from '../tree.ts';
import type { Block, Draft } from '../types.ts';

function example(label: string, children: Block[]): Block {
  return element('Example', children, label.replace(/:$/, ''));
}

function labelOf(block: Block): string | undefined {
  if ((block.type !== 'paragraph' && block.type !== 'heading') || hasHidden(block)) return undefined;
  const { meaning, start, end } = openingOf(rawText(block));
  const label = meaning === 'example' && start === 0 ? rawText(block).slice(0, end).trimEnd() : undefined;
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
    const end = rest.findIndex((next) => next.type === 'heading' || openingOf(textOf(next)).meaning);
    const covered = end < 0 ? rest : rest.slice(0, end);
    resume = index + 1 + covered.length;
    boxed.push(covered.length > 0 ? example(label, covered) : block);
  });
  return boxed;
}

function listedUnder(labels: Paragraph[], place: string | undefined): Block[] {
  const names = labels.flatMap((label) => slice(label, 0, rawText(label).lastIndexOf(':')));
  if (place) names.unshift(paragraph(place));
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
  // A reader needs the number of the section to find the ruling in the document.
  const place = path.findLast(({ text: name, hidden }) => !hidden && hasReference(name))?.text;
  const after = [
    ...boxExamples(notes),
    ...listedUnder(labels, place && !title.includes(place) ? place : undefined),
  ];
  const blocks = labels.length > 0 && onlyRepeats(text, verdict) ? after : [...text, ...after];
  if (heading && !title.toLowerCase().includes(heading.replace(/^addendum: /i, '').toLowerCase())) {
    blocks.unshift({ type: 'heading', depth: 2, children: [{ type: 'text', value: heading }] });
  }
  // The page's own heading is the title, and levels below it may not be skipped.
  for (const block of blocks) visit(block, 'heading', (node) => void (node.depth = 2));
  return blocks;
}
