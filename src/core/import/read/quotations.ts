import type { Paragraph } from 'mdast';
import { from, textOf } from '../tree.ts';
import type { Block } from '../types.ts';

const LONGEST_QUOTATION = 8;

function quotationAt(blocks: Block[], start: number): Paragraph[] {
  const [before, first] = [blocks[start - 1], blocks[start]];
  if (before?.type !== 'paragraph' || !first || !textOf(before).endsWith(':')) return [];
  if (!/^[‘“"«]/.test(textOf(first))) return [];
  const quoted: Paragraph[] = [];
  for (const block of blocks.slice(start, start + LONGEST_QUOTATION)) {
    if (block.type !== 'paragraph') break;
    quoted.push(block);
    if (/[.!?][’”"»]$/.test(textOf(block))) return quoted;
  }
  return [];
}

/** Paragraphs that are announced with a colon and stand in quotation marks become a block quote. */
export function groupQuotations(blocks: Block[]): Block[] {
  const grouped: Block[] = [];
  let resume = 0;
  blocks.forEach((block, index) => {
    if (index < resume) return;
    const children = quotationAt(blocks, index);
    resume = index + children.length;
    grouped.push(children.length > 0 ? from(block, { type: 'blockquote', children }) : block);
  });
  return grouped;
}
