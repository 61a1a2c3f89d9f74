/** Paragraphs of lines → paragraphs with their looks, and lists nested by indent. */
import type { List, Paragraph, PhrasingContent, TableRow } from 'mdast';
import { atLine, rawText, slice } from '../tree.ts';
import type { Block, Look } from '../types.ts';
import { inline } from './inline.ts';
import { BULLET, type Lines } from './lines.ts';

const NUMBER = /^(\d{1,4})[.)]\s+(?=\S)/;
const DEEPEST = 8;

export function tableRow(cells: PhrasingContent[][], place: number): TableRow {
  return atLine(
    { type: 'tableRow', children: cells.map((children) => ({ type: 'tableCell', children })) },
    place,
  );
}

function toParagraph(lines: Lines, vocabulary: Set<string>): Paragraph {
  const [
    {
      place,
      left,
      right,
      size,
      gap,
      look: { centred, ...own },
    },
  ] = lines;
  const sameMiddle = lines.every((line) => Math.abs(line.left + line.right - left - right) < size * 1.5);
  const look: Look =
    sameMiddle && (centred || lines.at(-1)?.look.centred)
      ? { ...own, centred: true }
      : { ...own, indent: Math.round((left / size) * 2) / 2 || 0 };
  if (gap !== undefined && gap < 0.25) look.tight = true;
  return atLine({ type: 'paragraph', children: inline(lines, vocabulary), data: { look } }, place);
}

export function toBlocks(paragraphs: Lines[], vocabulary: Set<string>): Block[] {
  const blocks: Block[] = [];
  /** The lists that are open, outermost first. */
  const open: { left: number; list: List }[] = [];
  for (const lines of paragraphs) {
    const [{ place, left, size }] = lines;
    const block = toParagraph(lines, vocabulary);
    const marker = BULLET.exec(rawText(block)) ?? NUMBER.exec(rawText(block));
    if (!marker) {
      open.length = 0;
      blocks.push(block);
      continue;
    }
    const start = marker[1] ? Number(marker[1]) : null;
    const follows = (list: List): boolean =>
      start === (list.ordered ? Number(list.start) + list.children.length : null);
    while (open.length > 1 && left < (open.at(-2)?.left ?? 0) + size * 0.7) open.pop();
    let level = open.at(-1);
    // Numbers that are set flush right start at different places, so the next number is never nested.
    const nests =
      level &&
      left > level.left + size * 0.7 &&
      left < level.left + size * 8 &&
      open.length < DEEPEST &&
      !(start && follows(level.list));
    if (!level || nests || !follows(level.list)) {
      if (!nests) open.pop();
      const list = atLine<List>(
        { type: 'list', ordered: start !== null, start, spread: false, children: [] },
        place,
      );
      (open.at(-1)?.list.children.at(-1)?.children ?? blocks).push(list);
      open.push((level = { left, list }));
    }
    const { tab = 0, ...look } = block.data?.look ?? {};
    const data = { look: tab > marker[0].length ? { ...look, tab: tab - marker[0].length } : look };
    const children = slice(block, marker[0].length).map((part) => ({ ...part, data }));
    level.list.children.push(atLine({ type: 'listItem', spread: false, children }, place));
  }
  return blocks;
}
