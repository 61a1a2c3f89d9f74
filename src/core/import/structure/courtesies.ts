/** Takes greetings and sign-offs out of an answer, so that they reach neither its verdict nor its body. */
import { lineOf } from '../../markdown/elements.ts';
import { hasHidden } from '../hidden.ts';
import { anyOf, hasCue } from '../languages/index.ts';
import { endsSentence, isTitleCase, OPENERS, sentences, words } from '../prose.ts';
import { rawText, slice, squash, textOf } from '../tree.ts';
import type { Block, LeftOut } from '../types.ts';

const COURTESY = new RegExp(
  String.raw`^${anyOf('courtesy')}(?:,? (?:all|everyone|folks|there)\b)?(.{0,40})$`,
  'iu',
);

/** The whole sentence is one, but for a name after it: "Hope this helps, Ada". */
export function isCourtesy(sentence: string): boolean {
  const rest = COURTESY.exec(sentence)?.[1];
  if (rest === undefined) return false;
  const count = words(rest).length;
  return (
    count === 0 || (count <= 2 && /^[,\s][^\d:]+$/.test(rest) && isTitleCase(rest.replace(/^[,\s–—-]+/, '')))
  );
}

/** Whether what follows a sign-off could be a name, with a role. */
function couldBeSignature(text: string): boolean {
  const [first = 'the', ...others] = words(text.toLowerCase());
  return (
    others.length < 5 &&
    !endsSentence(text) &&
    !/[:\d]/.test(text) &&
    (first === 'the' || !OPENERS.has(first))
  );
}

/** An answer that is nothing else stays whole: a card may be called "Good Luck". */
export function withoutCourtesies(blocks: Block[], leftOut: LeftOut[]): Block[] {
  if (!hasCue('courtesy', textOf(blocks))) return blocks;
  const taken: LeftOut[] = [];
  let [answered, signing] = [false, false];
  const kept = blocks.flatMap((block): Block[] => {
    if (block.type !== 'paragraph' || hasHidden(block)) {
      [answered, signing] = [true, false];
      return [block];
    }
    const text = rawText(block);
    let [start, end, offset] = [Infinity, 0, 0];
    for (const sentence of sentences(text)) {
      const at = text.indexOf(sentence, offset);
      offset = at + sentence.length;
      const polite = isCourtesy(squash(sentence));
      signing = polite ? answered : signing && couldBeSignature(sentence);
      if (!polite && !signing) [start, end, answered] = [Math.min(start, at), offset, true];
    }
    const dropped = squash(end > 0 ? `${text.slice(0, start)} ${text.slice(end)}` : text);
    if (!dropped) return [block];
    taken.push({ line: lineOf(block), reason: 'a greeting or sign-off', text: dropped });
    return slice(block, start, end);
  });
  if (kept.length === 0) return blocks;
  leftOut.push(...taken);
  return kept;
}
