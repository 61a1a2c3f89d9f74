/** What may be shown of a ruling that has hidden text. */
import type { Paragraph, PhrasingContent } from 'mdast';
import { hasHidden, MASK, masked, visibleText } from '../hidden.ts';
import { subjectOf } from '../names.ts';
import { endsSentence, shorten, words } from '../prose.ts';
import { element, rawText, slice, textOf } from '../tree.ts';
import type { Block, Draft } from '../types.ts';

const LONGEST_LABEL = 120;

function textBeforeHidden(blocks: Block[]): string {
  return textOf(blocks.map((block) => masked(block, '\0'))).split('\0')[0] ?? '';
}

/** The label behind which the whole ruling goes, if its question or the point of its answer is hidden. */
export function spoilerLabel(draft: Draft): string | undefined {
  const { question = [], blocks, subject, path } = draft;
  const hiddenName = draft.hiddenSubject || question.some(hasHidden) || path.some(({ hidden }) => hidden);
  if (!hiddenName && !blocks.some(hasHidden)) return undefined;
  const before = textBeforeHidden(blocks);
  const mostlyShown = visibleText(blocks).length * 2 > textOf(blocks).length;
  if (!hiddenName && (/[.!?](?:\s|$)/.test(before) || (mostlyShown && words(before).length > 0)))
    return undefined;

  const heading = path.findLast(({ text, hidden }) => !hidden && subjectOf(text));
  const above = subjectOf(heading?.text ?? '');
  const name = draft.hiddenSubject ? '' : subject;
  const own = [name, textBeforeHidden(question) || (name || hiddenName ? '' : before)]
    .map((part) => part?.replace(/[\s:–—-]{1,5}$/, '') ?? '')
    .filter((part) => words(part).length > 0)
    .join(': ');
  // "Level 3" needs the heading that says of what; "Scenario 14" does not.
  const vague = /^(?:level|part|step|page|section|chapter)\b/i.test(own);
  const label = [!own || vague ? above : '', own].filter(Boolean).join(': ');
  return shorten(label || 'Hidden ruling', LONGEST_LABEL);
}

export function withMasks(draft: Draft): Draft {
  const blocks = draft.blocks.flatMap((block): Block[] => {
    if (!hasHidden(block)) return [block];
    if (block.type !== 'paragraph') return [masked(block, MASK)];
    // Hidden sentences are left off; a gap within a sentence is shown.
    const [first] = runs(block);
    if (first && !hasHidden(first) && endsSentence(textOf(first))) return [first];
    return words(visibleText([block])).length > 0 ? [masked(block, MASK)] : [];
  });
  return { ...draft, blocks };
}

/** A paragraph cut wherever hidden text starts or ends. Stray punctuation stays with the part before. */
function runs(block: Paragraph): Paragraph[] {
  const cuts = [0];
  let offset = 0;
  let hiding: boolean | undefined;
  const walk = (node: PhrasingContent): void => {
    if ('children' in node) return node.children.forEach(walk);
    const text = rawText(node);
    if (words(text).length > 0 || hasHidden(node)) {
      if (hiding === !hasHidden(node)) cuts.push(offset + (hiding ? text.search(/[^.,;:!?]|$/) : 0));
      hiding = hasHidden(node);
    }
    offset += text.length;
  };
  block.children.forEach(walk);
  return cuts.flatMap((start, index) => slice(block, start, cuts[index + 1]));
}

/** Puts each hidden passage in a `<Spoiler>`. */
export function boxSpoilers(blocks: Block[]): Block[] {
  const boxed: Block[] = [];
  let open: Block[] | undefined;
  const parts = blocks.flatMap((block): Block[] =>
    block.type === 'paragraph' && hasHidden(block) ? runs(block) : [block],
  );
  for (const part of parts) {
    const mixed = hasHidden(part) && words(visibleText([part])).length > 0;
    if (mixed && part.type === 'list') {
      const children = part.children.map((item) => ({ ...item, children: boxSpoilers(item.children) }));
      boxed.push({ ...part, children } as Block);
      open = undefined;
    } else if (!hasHidden(part)) {
      boxed.push(part);
      open = undefined;
    } else if (open) open.push(part);
    else boxed.push(element('Spoiler', (open = [part])));
  }
  return boxed;
}
