import type { List } from 'mdast';
import { romanize } from 'romans';
import { atLine } from '../../tree.ts';
import type { Block } from '../../types.ts';

/** A number in a format that CSS or Word names, such as `lower-alpha` or `upperRoman`. */
export function numeral(number: number, format: string): string {
  if (!Number.isInteger(number) || number < 1 || number >= 4000) return String(number);
  let text = String(number);
  if (/roman/i.test(format)) text = romanize(number);
  else if (/alpha|latin|letter/i.test(format))
    text = String.fromCharCode(65 + ((number - 1) % 26)).repeat(Math.ceil(number / 26));
  return format.includes('upper') ? text : text.toLowerCase();
}

/** Word, Google Docs and wikis give each item a level, and do not nest it. These are the blocks at that level. */
export function blocksAt(blocks: Block[], level: number): Block[] {
  const last = blocks.at(-1);
  const item = level > 0 && last?.type === 'list' ? last.children.at(-1) : undefined;
  return item ? blocksAt(item.children, level - 1) : blocks;
}

/** A bullet has no `number`. A number that does not follow the last one starts a new list. */
export function addItem(blocks: Block[], content: Block[], number: number | null, line: number): void {
  const last = blocks.at(-1);
  const joins =
    last?.type === 'list' && number === (last.ordered ? (last.start ?? 1) + last.children.length : null);
  const fresh: List = { type: 'list', ordered: number !== null, start: number, spread: false, children: [] };
  const list = joins ? last : atLine(fresh, line);
  if (!joins) blocks.push(list);
  list.children.push(atLine({ type: 'listItem', spread: false, children: content as [] }, line));
}
