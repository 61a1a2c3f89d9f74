/** Groups blocks under their headings. */
import { lineOf } from '../../../model/mdx/elements.ts';
import { hasHidden } from '../hidden.ts';
import { DOCUMENT_NAME, PART_LABEL, COLLECTION, tidyHeading } from '../markers.ts';
import { words } from '../prose.ts';
import { contains, from, textOf } from '../tree.ts';
import type { Block, Heading } from '../types.ts';
import { questionAt } from './questions.ts';

export interface Section {
  /** Its headings, outermost first: none for the text that opens a document. */
  path: Heading[];
  blocks: Block[];
}

interface Open {
  depth: number;
  section: Section;
  question: boolean;
}

/** The opening heading, if it names the document and not its first ruling. */
export function titleBlock(blocks: Block[]): Block | undefined {
  const [first, second] = blocks;
  if (first?.type !== 'heading' || first.data?.fold || hasHidden(first) || questionAt(first))
    return undefined;
  const headings = blocks.filter((block) => block.type === 'heading').slice(1);
  const outranks = headings.every((heading) => heading.depth > first.depth);
  const empty = second?.type === 'heading' && second.depth <= first.depth;
  const named = DOCUMENT_NAME.test(textOf(first));
  return named || empty || (outranks && first.depth === 1) ? first : undefined;
}

/** A caption over a table takes with it the sentence that announces the table. */
function announcement(previous: Section, next: Block | undefined): Block[] {
  const last = previous.blocks.at(-1);
  const announces =
    last?.type === 'paragraph' && /\b(?:below|follows|following)\b[^.]{0,30}[.:]$/.test(textOf(last));
  return next?.type === 'table' && announces && previous.blocks.length > 1 ? previous.blocks.splice(-1) : [];
}

export function toSections(blocks: Block[]): Section[] {
  let current: Section = { path: [], blocks: [] };
  const sections = [current];
  const open: Open[] = [];
  /** For each folded part that is open, how many headings stand outside it. */
  const folds: number[] = [];

  blocks.forEach((block, index) => {
    if (block.type === 'thematicBreak') {
      if (!block.data?.unfolds) return;
      const outside = folds.pop() ?? open.length;
      if (outside >= open.length) return;
      open.length = outside;
      current = { path: open.at(-1)?.section.path ?? [], blocks: [] };
      return void sections.push(current);
    }
    if (block.type !== 'heading') return void current.blocks.push(block);
    const text = tidyHeading(textOf(block));
    const next = blocks[index + 1];
    const question = questionAt(block) !== undefined;
    // A heading in a folded part ranks below the part's own label.
    const depth = block.depth + 6 * folds.length;
    const deeper = depth > (open.at(-1)?.depth ?? 6);
    const part =
      /^(?:A|Answer)\d*:/.test(text) || (deeper && PART_LABEL.test(text) && !COLLECTION.test(text));
    if (!question && (part || (deeper && open.at(-1)?.question))) {
      if (block.data?.fold) folds.push(open.length);
      return void current.blocks.push(block);
    }

    while ((open.at(-1)?.depth ?? 0) >= depth) open.pop();
    if (block.data?.fold) folds.push(open.length);
    const above = open.at(-1)?.section;
    const empty = !next || (next.type === 'heading' && next.depth <= block.depth && !questionAt(next));
    if (above && empty && !block.data?.fold && !question && (text.includes(': ') || words(text).length > 4)) {
      // A statement set as a heading, with nothing under it.
      return void above.blocks.push(from(block, { type: 'paragraph', children: block.children }));
    }
    const path = above?.path ?? [];
    current = question
      ? { path, blocks: [block] }
      : {
          path: [
            ...path,
            { text, line: lineOf(block), hidden: hasHidden(block), struck: contains(block, 'delete') },
          ],
          blocks: announcement(current, next),
        };
    sections.push(current);
    open.push({ depth, section: current, question });
  });
  return sections;
}
