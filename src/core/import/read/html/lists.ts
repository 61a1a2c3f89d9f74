import type { List } from 'mdast';
import { atLine } from '../../tree.ts';
import type { Block } from '../../types.ts';

const ROMAN = {
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
};

function roman(number: number): string {
  const [sign, value] = Object.entries(ROMAN).find(([, each]) => each <= number) ?? [];
  return sign && value ? sign + roman(number - value) : '';
}

/** A number in one of HTML's list types: 1, a, A, i or I. */
export function numeral(number: number, type: string): string {
  const lower = type.toLowerCase();
  if (number < 1 || number > 4000 || (lower !== 'a' && lower !== 'i')) return String(number);
  const text =
    lower === 'i'
      ? roman(number)
      : String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26));
  return type === lower ? text : text.toUpperCase();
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
