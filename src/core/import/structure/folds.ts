/** Decides which folded parts hide a secret, and which only save space. */
import { lineOf } from '../../markdown/elements.ts';
import { markLeaves, hasHidden } from '../hidden.ts';
import { anyOf, hasCue } from '../languages/index.ts';
import { isQuestion } from '../prose.ts';
import { textOf } from '../tree.ts';
import type { Block, LeftOut } from '../types.ts';
import { meaningOf } from './opening.ts';

/** The label of a folded part that says nothing of what is in it. */
const BARE_SUMMARY = new RegExp(
  String.raw`^(?:[^\p{L}\p{N}]|${anyOf('spoiler')}|click|tap|here|to|for|the|show|reveal|expand|see|read|more|details|answer|warning|alert|ahead){0,30}$`,
  'iu',
);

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
    const plain = isQuestion(text) || meaningOf(text) !== undefined;
    const secret =
      within ||
      hasCue('spoiler', `${text} ${heading}`.replace(/\b(?:no |non-)\p{L}+|\p{L}+-free/giu, '')) ||
      (warns && !plain);
    const answers = !isQuestion(text) && isQuestion(textOf(kept.slice(-1)));
    const inline =
      (nested && !isQuestion(text)) || answers || BARE_SUMMARY.test(text) || meaningOf(text) !== undefined;
    open.push({ secret, inline });
    if (!inline) kept.push(block);
    else if (meaningOf(text) !== undefined) kept.push({ ...block, data: {} });
    else if (text) leftOut.push({ line: lineOf(block), reason: 'the label of a folded part', text });
  }
  return kept;
}

export function settleFolds(blocks: Block[], leftOut: LeftOut[]): Block[] {
  for (const block of blocks) markLeaves(block);
  const warns = blocks.some((block) => hasHidden(block) || /\bspoil/i.test(textOf(block)));
  return settle(blocks, leftOut, warns, false);
}
