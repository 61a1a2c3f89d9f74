/** Restores the line breaks of Markdown that was pasted onto one line. */
import { OPENERS, SMALL_WORDS, endsSentence, isQuestion, sentences } from '../prose.ts';

const BEFORE_HEADING = / (?=#{1,6} \S)/;
const BLOCK_MARKS = ['>', '-', '*', '1.'];
const LOWER_CASE = /^\p{Ll}/u;
const LONGEST_HEADING = 25;

/** Signs that the author is speaking again, so that the quotation before has ended. */
const COMMENTARY = [
  /^[(“"]|\?|:$/,
  /^(?:So|There|Therefore|Thus|Since|Or|But|Also|Now|Well|Same|This means|In other words)\b/,
  /\b(?:I|[Ww]e|[Mm]y|[Oo]ur|as (?:described|written))\b/,
  /(?:^|\s)[*_][^*_\s]/,
  /\b(?:ruling|clarification|verdict|answer):/i,
];
const NEW_PARAGRAPH = /^(?:\*\*|(?:So|Therefore|Thus),[^?]*$)/;

export function isCollapsed(line: string): boolean {
  const headings = line.match(/(?:^|[.!?:)”*_] )#{1,6} [^\s\d]/g)?.length ?? 0;
  return headings >= 2 || (headings === 1 && line.length > 150 && /^#.{20,}[.:] (?:> |\*\*|Q:)/.test(line));
}

/** How likely the text under a heading is to begin at this word. */
function boundaryScore(before: string, word: string, after: string): number {
  if (SMALL_WORDS.has(before) || before.endsWith(',') || before.endsWith(':')) return 0;
  if (BLOCK_MARKS.includes(word)) return 4;
  const bare = word.replace(/^[*_“"(]+/, '');
  if (!/^\p{Lu}/u.test(bare) || bare === 'I') return 0;
  if (OPENERS.has(bare.toLowerCase().replace(/[,.]$/, '')) || /^Q\d*:/.test(bare)) return 4;
  if (word.startsWith('*') || word.startsWith('_') || LOWER_CASE.test(before)) return 3;
  return LOWER_CASE.test(after) ? 2 : 1;
}

function headingLength(parts: string[]): number {
  let best = { length: Math.min(parts.length, 3), score: 0 };
  for (let index = 1; index < Math.min(parts.length, LONGEST_HEADING); index++) {
    const [before = '', word = '', after = ''] = parts.slice(index - 1, index + 2);
    if (isQuestion(before) && OPENERS.has(parts[0]?.toLowerCase() ?? '')) return index;
    if (endsSentence(before) || before === '>') break;
    const score = boundaryScore(before, word, after);
    if (score > best.score) best = { length: index, score };
    if (score === 4) break;
  }
  return best.length;
}

function paragraphs(text: string): string {
  const [prose = '', ...items] = /: (?:1\.|[-*]) /.test(text)
    ? text.split(/(?<=[:.!?]) (?=(?:\d+\.|[-*]) )/)
    : [text];
  let bold = false;
  const parts = sentences(prose).map((sentence) => {
    const gap = !bold && (NEW_PARAGRAPH.test(sentence) || sentence.endsWith(':')) ? '\n\n' : ' ';
    if (sentence.split('**').length % 2 === 0) bold = !bold;
    return gap + sentence;
  });
  return [parts.join('').trim(), items.join('\n')].join('\n\n');
}

function quoteThenParagraphs(text: string): string {
  const joiner = /(?<=[.!?]) (?:and|or|but)$/.exec(text)?.[0] ?? '';
  const all = sentences(text.slice(0, text.length - joiner.length));
  const found = all.findIndex(
    (sentence, index) => index > 0 && COMMENTARY.some((sign) => sign.test(sentence)),
  );
  const end = found < 0 ? all.length : found;
  return `> ${all.slice(0, end).join(' ')}\n\n${paragraphs(all.slice(end).join(' ') + joiner)}`;
}

function restoreBody(text: string): string {
  // "a > b" between plain words or numbers is a comparison.
  const [opening = '', ...quotes] = text.split(/(?:^|(?<=[.:!?)”*_]|\b(?:and|or|but)) )> /);
  return [paragraphs(opening), ...quotes.map(quoteThenParagraphs)].join('\n\n');
}

export function restoreBreaks(line: string): string {
  const sections = line.split(BEFORE_HEADING).map((section) => {
    const [marks = '', ...parts] = section.split(/ +/);
    if (!/^#{1,6}$/.test(marks)) return restoreBody(section);
    const length = headingLength(parts);
    return `${marks} ${parts.slice(0, length).join(' ')}\n\n${restoreBody(parts.slice(length).join(' '))}`;
  });
  return sections.join('\n\n');
}
