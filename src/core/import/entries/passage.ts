/** Cuts a passage that stands alone from the start of a paragraph, list or table. */
import type { List } from 'mdast';
import { QUALIFIER_WORDS } from '../languages.ts';
import { endsSentence, isQuestion, sentences } from '../prose.ts';
import { currentText } from '../tree.ts';
import type { Block } from '../types.ts';
import { isBareAnswer } from './yes-no.ts';

export interface Verdict {
  text: string;
  doubt?: string;
}

export const TOO_SHORT = 60;
const COMFORTABLE = 200;
export const LONGEST = 320;
const QUALIFIER = new RegExp(
  String.raw`^(?:however|but|except|unless|otherwise|therefore|only|that said|${QUALIFIER_WORDS})(?!\p{L})|, however,`,
  'iu',
);
const PARTIAL = 'The verdict gives only the first of several points.';

/** As many sentences from the start as it takes to stand alone. */
export function opening(text: string): Verdict {
  if (text.length <= COMFORTABLE && !text.includes(' (') && !text.endsWith(':')) return { text };
  const [first = '', ...rest] = sentences(text);
  let kept = first;
  for (const sentence of rest) {
    const qualifies = QUALIFIER.test(sentence);
    if (!qualifies && (kept.length >= TOO_SHORT || (sentence.startsWith('(') && !isBareAnswer(kept)))) break;
    if (kept.length + sentence.length < LONGEST || isBareAnswer(kept)) kept += ` ${sentence}`;
    else if (qualifies) return { text: kept, doubt: 'The answer goes on to qualify the verdict.' };
    else break;
  }
  return { text: kept };
}

export function fromList(list: List, leadIn = ''): Verdict {
  const firsts = list.children.flatMap(
    ({ children: [first] }) => sentences(first ? currentText(first) : '')[0] ?? [],
  );
  const join = (items: string[]): string => {
    const stopped = items.map((item, index) =>
      /[.!?;,][”’"]?$/.test(item) || index === items.length - 1 ? item : `${item};`,
    );
    return [leadIn, ...stopped].join(' ').trim();
  };
  let count = 1;
  while (
    count < firsts.length &&
    !firsts[count]?.endsWith(':') &&
    join(firsts.slice(0, count + 1)).length <= LONGEST
  )
    count++;
  return { text: join(firsts.slice(0, count)), ...(count < firsts.length && { doubt: PARTIAL }) };
}

export function fromBlock(blocks: Block[], index: number, text?: string): Verdict {
  const [block, next] = [blocks[index], blocks[index + 1]];
  if (!block) return { text: '' };
  if (block.type === 'list') {
    const [only, ...more] = block.children;
    return only && more.length === 0 ? fromBlock(only.children, 0) : fromList(block);
  }
  if (block.type === 'table') {
    const [header = '', ...rows] = block.children.map((row) => row.children.map(currentText).join(' → '));
    return { text: `${header}: ${rows.join('; ')}.`, doubt: 'The verdict is a table, written out.' };
  }
  const own = text ?? currentText(block);
  if (isBareAnswer(own) && next?.type === 'paragraph' && !isQuestion(currentText(next)))
    return opening(`${own.replace(/[.!]?$/, '.')} ${currentText(next)}`);
  const found = opening(own);
  const following = next?.type === 'paragraph' ? currentText(next) : '';
  // An exception belongs to the verdict, even in a paragraph of its own.
  if (found.text === own && endsSentence(own) && QUALIFIER.exec(following)?.index === 0)
    return opening(`${own} ${following}`);
  if (!next || !/(?:^|:)$/.test(found.text)) return found;
  if (next.type === 'list') return fromList(next, found.text);
  const continued = opening(currentText(next));
  return { ...continued, text: `${found.text} ${continued.text}`.trim() };
}
