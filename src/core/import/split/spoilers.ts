/** Decides which folded parts hide a secret, and which only save space. */
import { lineOf } from '../../../model/mdx/elements.ts';
import { markLeaves, hasHidden } from '../hidden.ts';
import { BARE_SUMMARY, PART_LABEL, SPOILER_WORD } from '../markers.ts';
import { isQuestion } from '../prose.ts';
import { textOf } from '../tree.ts';
import type { Block, LeftOut } from '../types.ts';

interface Fold {
  secret: boolean;
  /** It is part of the ruling that it stands in, and no section. */
  inline: boolean;
}

/** `nested`: the blocks are in a list or a quotation. `warns`: the document speaks of spoilers. */
function settle(blocks: Block[], leftOut: LeftOut[], warns: boolean, nested: boolean): Block[] {
  const open: Fold[] = [];
  const kept: Block[] = [];
  let heading = '';
  for (const block of blocks) {
    if (block.data?.unfolds) {
      if (open.pop()?.inline !== true) kept.push(block);
      continue;
    }
    const within = open.at(-1)?.secret ?? false;
    if (within) markLeaves(block, true);
    if (block.type === 'list' || block.type === 'listItem' || block.type === 'blockquote')
      Object.assign(block, { children: settle(block.children, leftOut, warns, true) });
    if (block.type !== 'heading') {
      kept.push(block);
      continue;
    }
    const text = textOf(block);
    if (!block.data?.fold) {
      if (open.length === 0) heading = text;
      kept.push(block);
      continue;
    }
    const plain = isQuestion(text) || PART_LABEL.test(text);
    const secret = within || SPOILER_WORD.test(`${text} ${heading}`) || (warns && !plain);
    const answers = !isQuestion(text) && isQuestion(textOf(kept.slice(-1)));
    const inline =
      (nested && !isQuestion(text)) || answers || BARE_SUMMARY.test(text) || PART_LABEL.test(text);
    open.push({ secret, inline });
    if (!inline) kept.push(block);
    else if (PART_LABEL.test(text)) kept.push({ ...block, data: {} });
    else if (text) leftOut.push({ line: lineOf(block), reason: 'the label of a folded part', text });
  }
  return kept;
}

export function settleFolds(blocks: Block[], leftOut: LeftOut[]): Block[] {
  for (const block of blocks) markLeaves(block);
  const warns = blocks.some((block) => hasHidden(block) || /\bspoil/i.test(textOf(block)));
  return settle(blocks, leftOut, warns, false);
}
