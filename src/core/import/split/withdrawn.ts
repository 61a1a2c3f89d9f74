/** Rulings that the document itself takes back, which must not be published as if they held. */
import { words } from '../prose.ts';
import { contains, currentText, textOf } from '../tree.ts';
import type { Block, Draft } from '../types.ts';

const WITHDRAWN =
  'withdrawn|retracted|rescinded|revoked|overturned|reversed|superseded|obsolete|outdated|deprecated|no longer (?:applies|valid)';
const AS_STATUS = new RegExp(`^(?:${WITHDRAWN})\\b`, 'i');
const AS_TAG = new RegExp(String.raw`^[[(](?:${WITHDRAWN})(?: (?:in|on|by|as of) [^()[\]]{1,40})?[\])]`, 'i');

export function isStruckOut(blocks: Block[]): boolean {
  return (
    blocks.some((block) => contains(block, 'delete')) &&
    blocks.every((block) => words(currentText(block)).length === 0)
  );
}

/** The reason to leave it out, if there is one. */
export function whyWithdrawn({ question = [], blocks, status = '' }: Draft): string | undefined {
  if (isStruckOut(question) || isStruckOut(blocks)) return 'a ruling that is struck out';
  const tagged =
    AS_STATUS.test(status) || [question, blocks].some((part) => AS_TAG.test(textOf(part.slice(0, 1))));
  return tagged ? 'a ruling that the document marks as withdrawn' : undefined;
}
