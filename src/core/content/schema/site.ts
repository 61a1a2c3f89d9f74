import { z } from 'zod';
import { text } from './fields.ts';
import { ACCENTS } from './game.ts';
import { repositorySchema } from './repository.ts';

/** The version of the content format that this release writes, and the newest that it reads. */
export const FORMAT_VERSION = 1;

const MOST_LINKS = 8;
const COLOUR = new RegExp(`^(${ACCENTS.join('|')}|#?([0-9a-f]{3}){1,2})$`);

export const siteSchema = z.strictObject({
  format: z.coerce
    .number()
    .int()
    .min(1)
    .max(
      FORMAT_VERSION,
      `is newer than this Casebook, which reads format ${FORMAT_VERSION}: upgrade Casebook`,
    )
    // A file that names no format was written for the first, whatever release reads it.
    .default(1)
    .describe('The version of the content format.'),
  name: text.describe("The site's name, shown on every page."),
  language: text
    .refine(isLanguageCode, 'must be a language code such as en, de or pt-BR')
    .default('en')
    .describe('The language of the rulings, as a code such as en or de.'),
  description: text.optional().describe('One sentence for the home page.'),
  logo: text
    .optional()
    .describe('A picture in the content folder, such as logo.png, for the top of every page.'),
  colour: text
    .toLowerCase()
    .regex(COLOUR, `must be a hex colour or one of: ${ACCENTS.join(', ')}`)
    .optional()
    .describe('The name of an accent, such as teal, or a hex colour in quotes, such as "#1a7f5a".'),
  links: z
    .array(
      z.strictObject({
        text: text.describe('The words of the link.'),
        to: text.describe(
          'A page of this site, such as /pages/league/, or an address with https:// or mailto:.',
        ),
      }),
    )
    .max(MOST_LINKS, `may hold at most ${MOST_LINKS} links`)
    .optional()
    .describe('Links for the navigation, each with "text" and "to".'),
  repository: repositorySchema
    .optional()
    .describe('The address of the git repository that holds the content.'),
  removed: z
    .array(
      z.strictObject({
        id: text.describe('A game, or a ruling as game/slug.'),
        reason: text.describe('Why it was taken off the site.'),
      }),
    )
    .optional()
    .describe('Games and rulings taken off the site, each with its id and a reason.'),
});

function isLanguageCode(code: string): boolean {
  try {
    return new Intl.Locale(code).language.length <= 3;
  } catch {
    return false;
  }
}

export type Site = z.output<typeof siteSchema>;
