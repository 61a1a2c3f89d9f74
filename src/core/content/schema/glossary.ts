import { z } from 'zod';
import { longText, text, textList } from './fields.ts';

export const termSchema = z.strictObject({
  term: text.describe('The word or phrase.'),
  aliases: textList.describe('Abbreviations and other forms, explained in the same way.'),
  definition: longText.describe('What it means, in plain text.'),
  see: text.optional().describe('The ruling that says more.'),
});

export const glossarySchema = z.array(termSchema).default([]);

export type TermEntry = z.output<typeof termSchema>;
