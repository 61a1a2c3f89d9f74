import { z } from 'zod';
import { text, textList } from './fields.ts';

export const pageSchema = z.strictObject({
  title: text.describe("The page's heading, and the words of links to it."),
  description: text.optional().describe('One sentence, shown under the heading and in previews of links.'),
  order: z.coerce.number().optional().describe('Its place among the pages; lower comes first.'),
  formerly: textList.unwrap().optional().describe('Its earlier file names, which redirect here.'),
});

export type PageHead = z.output<typeof pageSchema>;
