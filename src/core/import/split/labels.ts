/** A line such as "Judge rulings:", which says where the rulings under it come from and is no part of them. */
import { hasHidden } from '../hidden.ts';
import { COLLECTION, PART_LABEL } from '../markers.ts';
import { OPENERS, words } from '../prose.ts';
import { textOf } from '../tree.ts';
import type { Block, Draft } from '../types.ts';
import { STATES } from './implied-headings.ts';
import { questionAt } from './questions.ts';

/** Neither a part of one ruling, such as "Exceptions:", nor a lead-in, such as "These changes apply:". */
function onlyNames(text: string): boolean {
  const [first = ''] = words(text.toLowerCase());
  return !PART_LABEL.test(text) && !OPENERS.has(first) && !STATES.test(text);
}

/** `open` is the ruling that the line would otherwise join. */
export function isLabel(block: Block, next: Block | undefined, open: Draft | undefined): boolean {
  const text = hasHidden(block) ? '' : textOf(block);
  if (!next || !text.endsWith(':') || words(text).length > 5) return false;
  const afterLabelled = open?.labels !== undefined && !open.question;
  // Once one list has had a label, the next one's need not say "rulings".
  if (!COLLECTION.test(text))
    return afterLabelled && open.kind === 'bullet' && next.type === 'list' && onlyNames(text);
  if (next.type === 'list' || questionAt(next)) return true;
  return next.type === 'paragraph' && (!open || afterLabelled) && onlyNames(text);
}
