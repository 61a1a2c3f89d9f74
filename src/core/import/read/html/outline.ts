/** Nested lists that are really an outline: set, card, question, answer. */
import type { Heading, List, ListItem } from 'mdast';
import { PART_LABEL } from '../../markers.ts';
import { endsSentence, words } from '../../prose.ts';
import { from, textOf } from '../../tree.ts';
import type { Block } from '../../types.ts';
import { asks, marked } from './pairs.ts';

function isName(block: Block | undefined): boolean {
  const text = block?.type === 'paragraph' ? textOf(block) : '';
  const count = words(text).length;
  return (
    count > 0 &&
    count <= 8 &&
    !endsSentence(text) &&
    !/[:,;]$/.test(text) &&
    !PART_LABEL.test(text) &&
    !asks(text)
  );
}

/** An item that only names what its own list goes on to say, in sentences. */
function isBranch({ children: [name, ...under] }: ListItem): boolean {
  return isName(name) && under.some(({ type }) => type === 'list') && /[.?!。？]/.test(textOf(under));
}

function isAnswered({ children: [question, answer] }: ListItem): boolean {
  return question?.type === 'paragraph' && answer !== undefined && asks(textOf(question));
}

/** An answer that is a single bullet is not a list. */
function unbullet(block: Block): Block[] {
  return block.type === 'list' && block.children.length === 1 ? (block.children[0]?.children ?? []) : [block];
}

function liftList(list: List, depth: number, inOutline: boolean): Block[] {
  const items = list.children.filter((item) => textOf(item));
  const branches = items.filter(isBranch).length;
  const answered = items.filter(isAnswered).length;
  if (!inOutline && (branches + answered) * 2 <= items.length) return [list];
  if (branches + answered === 0 && !items.some(({ children }) => children.length > 1))
    return unbullet({ ...list, children: items });

  return items.flatMap((item): Block[] => {
    const [first, ...under] = item.children;
    if (first?.type === 'paragraph' && isBranch(item)) {
      const level = Math.min(depth, 6) as Heading['depth'];
      return [
        from(item, { ...first, type: 'heading', depth: level }),
        ...under.flatMap((block) => (block.type === 'list' ? liftList(block, depth + 1, true) : block)),
      ];
    }
    // Among questions, a statement with a reply under it is a question without its mark.
    const replied = under.length > 0 && answered * 2 >= items.length;
    if (first && (isAnswered(item) || replied))
      return [...marked('Q', [from(item, first)]), ...marked('A', under.flatMap(unbullet))];
    return item.children.map((block) => from(item, block));
  });
}

export function liftOutlines(blocks: Block[]): Block[] {
  let depth = 1;
  return blocks.flatMap((block, index) => {
    if (block.type === 'heading') depth = block.depth;
    const previous = blocks[index - 1];
    const lead = previous ? textOf(previous) : '';
    // A list that answers a question or finishes a sentence stays a list.
    if (block.type !== 'list' || (previous?.type !== 'list' && (asks(lead) || lead.endsWith(':'))))
      return block;
    return liftList(block, Math.min(depth + 1, 4), false);
  });
}
