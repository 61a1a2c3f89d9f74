import { MAX_FILE_BYTES } from '../../../src/core/import/limits.ts';
import { MAX_MARKS } from '../../../src/model/mdx/limits.ts';
import { FORMATS, madeUpRows, prose, withLongAnswer } from './documents.ts';

export interface Case {
  name: string;
  format: string;
  /** The document, at a tenth of its size or whole. */
  text: (scale: 0.1 | 1) => string;
}

export const RULINGS = 5000;
/** Each is near the most that one entry may hold. */
const [ANSWERS, MARKS] = [1500, 0.8 * MAX_MARKS];
const PARSED = ['md', 'txt'] as const;

export const WITHIN_LIMITS: Case[] = [
  ...Object.entries(FORMATS).map(([format, write]): Case => ({
    name: `${RULINGS} rulings`,
    format,
    text: (scale) => write(madeUpRows(RULINGS * scale)),
  })),
  ...PARSED.flatMap((format): Case[] => [
    { name: 'a paragraph of prose', format, text: (scale) => withLongAnswer(format, prose(ANSWERS * scale)) },
    ...['[hit] ', '2*3 '].map((unit): Case => ({
      name: `a paragraph of ${MARKS} × "${unit}"`,
      format,
      text: (scale) => withLongAnswer(format, unit.repeat(MARKS * scale)),
    })),
  ]),
];

export const PAST_LIMITS: Case[] = [
  { name: 'too large a file', format: 'txt', text: () => 'a'.repeat(MAX_FILE_BYTES + 1) },
  ...Object.entries(FORMATS).map(([format, write]) => ({
    name: '25000 rulings',
    format,
    text: () => write(madeUpRows(25_000)),
  })),
  ...PARSED.flatMap((format) => [
    { name: 'too long a ruling', format, text: () => withLongAnswer(format, prose(ANSWERS * 10)) },
    ...['[hit] ', '2*3 '].map((unit) => ({
      name: `a paragraph of 30000 × "${unit}"`,
      format,
      text: () => withLongAnswer(format, unit.repeat(30_000)),
    })),
  ]),
  {
    name: '3000 nested quotations',
    format: 'md',
    text: () => withLongAnswer('md', `\n\n${'>'.repeat(3000)} Yes.`),
  },
];
