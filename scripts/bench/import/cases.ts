import { MAX_FILE_BYTES } from '../../../src/core/import/limits.ts';
import { MAX_MARKS } from '../../../src/core/markdown/limits.ts';
import { FORMATS, madeUpRows, prose, withLongAnswer } from './documents.ts';

export interface Case {
  name: string;
  format: string;
  /** The document, at a tenth of its size or whole. */
  text: (scale: 0.1 | 1) => string;
}

export const RULINGS = 5000;
/** Their text is near the most that one entry may hold. */
const ANSWERS = 1500;
const MARKED = ['[hit] ', '2*3 '];
const PROSE_FORMATS = ['md', 'txt'] as const;

function markedParagraphs(format: keyof typeof FORMATS, count: number): Case[] {
  return MARKED.map((unit) => ({
    name: `a paragraph of ${count} × "${unit}"`,
    format,
    text: (scale) => withLongAnswer(format, unit.repeat(count * scale)),
  }));
}

function manyRulings(count: number): Case[] {
  return Object.entries(FORMATS).map(([format, write]) => ({
    name: `${count} rulings`,
    format,
    text: (scale) => write(madeUpRows(count * scale)),
  }));
}

function longProse(answers: number): Case[] {
  return PROSE_FORMATS.map((format) => ({
    name: `a paragraph of ${answers} answers`,
    format,
    text: (scale) => withLongAnswer(format, prose(answers * scale)),
  }));
}

export const WITHIN_LIMITS: Case[] = [
  ...manyRulings(RULINGS),
  ...longProse(ANSWERS),
  ...markedParagraphs('md', 0.8 * MAX_MARKS),
  // Plain text with too many marks for Markdown is imported as a code block.
  ...markedParagraphs('txt', 30_000),
];

export const PAST_LIMITS: Case[] = [
  { name: 'too large a file', format: 'txt', text: () => 'a'.repeat(MAX_FILE_BYTES + 1) },
  ...manyRulings(25_000),
  ...longProse(ANSWERS * 10),
  ...markedParagraphs('md', 30_000),
  {
    name: '3000 nested quotations',
    format: 'md',
    text: () => withLongAnswer('md', `\n\n${'>'.repeat(3000)} Yes.`),
  },
];
