/** Paragraphs → headings, lists, tables and prose. A block's place is its page. */
import type { Heading, Paragraph } from 'mdast';
import { ANSWER_MARKER, QUESTION_MARKER } from '../../markers.ts';
import { endsSentence, isQuestion, words } from '../../prose.ts';
import { atLine, paragraph, rawText, slice } from '../../tree.ts';
import type { Block } from '../../types.ts';
import { addItem, addRow } from '../grow.ts';
import { inline, vocabularyOf } from './inline.ts';
import { bodySize, BULLET, NUMBER, OUTLINE, type Line } from './line.ts';
import { toParagraphs } from './paragraphs.ts';

/** Larger type is a higher heading. Bold alone is left to the splitter, as in any other format. */
function headingDepth(text: string, size: number, largeSizes: number[]): Heading['depth'] | undefined {
  if (QUESTION_MARKER.test(text) || ANSWER_MARKER.test(text) || !/\p{L}/u.test(text)) return undefined;
  const [rank, length] = [largeSizes.indexOf(size), words(text).length];
  if (rank >= 0 && (isQuestion(text) || length <= (endsSentence(text) ? 6 : 20)))
    return Math.min(rank + 1, 4) as Heading['depth'];
  if (endsSentence(text) || length > 12 || /[:,;]$/.test(text)) return undefined;
  if (OUTLINE.test(text)) return /^\d+\.\d+\.\d/.test(text) ? 6 : 5;
  return /^\p{Lu}{3}[^\p{Ll}:]*$/u.test(text) && length <= 6 ? 5 : undefined;
}

export function toBlocks(lines: Line[]): Block[] {
  const body = bodySize(lines);
  const largeSizes = [...new Set(lines.map(({ size }) => size))]
    .filter((size) => size > body * 1.12)
    .sort((a, b) => b - a);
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
    const depth = headingDepth(text, size, largeSizes);
    const marker = BULLET.exec(text) ?? NUMBER.exec(text);
    if (depth) blocks.push({ ...block, type: 'heading', depth });
    else if (marker) addItem(blocks, slice(block, marker[0].length), marker[1], page);
    else blocks.push(block);
  });
  return blocks;
}
