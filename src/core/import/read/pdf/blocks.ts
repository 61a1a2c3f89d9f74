/** Paragraphs → headings, lists, tables and prose. A block's place is its page. */
import type { Paragraph } from 'mdast';
import { atLine, paragraph, rawText, slice } from '../../tree.ts';
import type { Block } from '../../types.ts';
import { addItem, addRow } from '../grow.ts';
import { inline, vocabularyOf } from './inline.ts';
import { BULLET, NUMBER, type Line } from './line.ts';
import { toParagraphs } from './paragraphs.ts';

export function toBlocks(lines: Line[]): Block[] {
  const vocabulary = vocabularyOf(lines);
  const paragraphs = toParagraphs(lines);
  const blocks: Block[] = [];
  paragraphs.forEach((own, index) => {
    const [{ page, size, cells }] = own;
    const neighbours = [paragraphs[index - 1], paragraphs[index + 1]];
    const struck = own[0].runs.some((run) => run.struck);
    // Cells are plain text, in which struck-out words would read as current.
    if (cells && !struck && neighbours.some((row) => row?.[0].cells?.length === cells.length))
      return addRow(
        blocks,
        cells.map((cell) => paragraph(cell).children),
        page,
      );
    const block = atLine<Paragraph>({ type: 'paragraph', children: inline(own, vocabulary) }, page);
    const text = rawText(block);
    const step = own[0].y - (neighbours[0]?.at(-1)?.y ?? 0);
    const look = { size, tight: step > 0 && step < size * 1.45, style: own[0].runs[0]?.family ?? '' };
    block.data = { look };
    const marker = BULLET.exec(text) ?? NUMBER.exec(text);
    if (marker)
      addItem(
        blocks,
        slice(block, marker[0].length).map((part) => ({ ...part, data: { look } })),
        marker[1],
        page,
      );
    else blocks.push(block);
  });
  return blocks;
}
