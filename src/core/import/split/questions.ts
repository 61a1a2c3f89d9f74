import type { Paragraph } from 'mdast';
import { NO_WORDS, YES_WORDS } from '../languages.ts';
import { PART_LABEL, QUESTION_MARKER, RULING_MARKER } from '../markers.ts';
import { isQuestion, sentences } from '../prose.ts';
import { from, leadOf, rawText, slice } from '../tree.ts';
import type { Block } from '../types.ts';

export interface Question {
  /** How the document shows that this is a question. A bare one may be rhetorical. */
  style: 'marked' | 'heading' | 'bold' | 'bare';
  question: Paragraph[];
  /** The start of the answer, where it shares the paragraph. */
  rest: Paragraph[];
}

export const YES_OR_NO = new RegExp(`^(?:${YES_WORDS}|${NO_WORDS})[.,]`, 'i');

const LONGEST_BARE_QUESTION = 500;

/** Where the question that opens a text ends, or 0. */
function bareQuestionEnd(text: string): number {
  // A question in brackets is an aside.
  if (/\([^()]*\?\)\W*$/.test(text.slice(-300)) && !/\?\s/.test(text)) return 0;
  if (isQuestion(text) && !text.includes('\n')) return text.length <= LONGEST_BARE_QUESTION ? text.length : 0;
  let end = 0;
  for (const sentence of sentences(text.slice(0, LONGEST_BARE_QUESTION))) {
    if (!isQuestion(sentence)) break;
    end = text.indexOf(sentence, end) + sentence.length;
  }
  return /^[^\p{L}\p{N}]+$/u.test(text.slice(end)) ? 0 : end;
}

export function questionAt(block: Block): Question | undefined {
  if (block.type !== 'paragraph' && block.type !== 'heading') return undefined;
  const whole = from<Paragraph>(block, { type: 'paragraph', children: block.children });
  const text = rawText(whole);
  const cut = (style: Question['style'], start: number, end: number): Question => ({
    style,
    question: slice(whole, start, end),
    rest: slice(whole, end + (/^\s*[-–—:]\s/.exec(text.slice(end))?.[0].length ?? 0)),
  });

  const marker = QUESTION_MARKER.exec(text)?.[0].length;
  const start = marker ?? /^\s*(?:\d+(?:\.\d+)+\.?|\d+[.)]|(?:\d+|[A-Z])°\))\s+/.exec(text)?.[0].length ?? 0;
  if (block.type === 'heading') {
    return marker || isQuestion(text) ? cut('heading', start, text.length) : undefined;
  }
  const lead = leadOf(block) ?? leadOf(block, 'emphasis') ?? '';
  const boldEnd = text[lead.length] === '?' ? lead.length + 1 : lead.includes('?') ? lead.length : 0;
  const lineEnd = /\?(?= *\n[^?]*$)/.exec(text)?.index;
  if (marker) return cut('marked', start, boldEnd > start ? boldEnd : (lineEnd ?? text.length) + 1);
  if (lead && boldEnd && !PART_LABEL.test(lead.replace(/\?$/, '')) && !RULING_MARKER.test(lead)) {
    return cut('bold', start, boldEnd);
  }
  const end = bareQuestionEnd(text.slice(start));
  return end ? cut('bare', start, start + end) : undefined;
}
