/** The shapes of `/api/v1/`. Fields may be added; none is ever removed or given a new meaning. */
import { z } from 'zod';
import { AUTHORITIES, gameSchema } from './game.ts';
import { termSchema } from './glossary.ts';
import { rulingSchema } from './ruling.ts';

const ids = z.array(z.string());
const url = z.string().describe("The address of its page, from the host's root.");

const apiRulingSchema = rulingSchema.omit({ review: true }).extend({
  id: z.string().describe('<game>/<slug>.'),
  url,
  revision: z.string().describe('Names this wording. It is what ?rev= cites.'),
  authority: z.enum(AUTHORITIES).describe('Who stands behind its source.'),
  edition: z.string().optional().describe("The edition ruled on: its own, or else its source's."),
  supersededBy: ids.describe('The rulings in force that replace it.'),
  overriddenBy: ids.describe('The house rules in force that set it aside.'),
  governedBy: ids.describe('The rulings to follow in its place, at the end of every chain of those two.'),
  mayConflictWith: ids.describe('If it holds: other rulings that hold, and may disagree with it.'),
  unchecked: z.boolean().describe('It awaits review by the keeper.'),
});

const wholeRulingSchema = apiRulingSchema.extend({
  body: z.string().describe('The MDX under the frontmatter, as written.'),
});

const apiGameSchema = gameSchema.extend({
  id: z.string().describe('What rulings give as their game.'),
  url,
  keywords: z
    .array(z.object({ id: z.string(), name: z.string(), synonyms: ids }))
    .describe('The keywords that its rulings carry.'),
  glossary: z.array(termSchema.extend({ id: z.string() })).describe('Its terms.'),
});

export type ApiRuling = z.output<typeof apiRulingSchema>;
export type WholeRuling = z.output<typeof wholeRulingSchema>;
export type ApiGame = z.output<typeof apiGameSchema>;

function open(schema: z.ZodType): object {
  const json = z.toJSONSchema(schema, {
    target: 'draft-7',
    // A client that validates must not break when a field is added.
    override: ({ jsonSchema }) => void delete jsonSchema.additionalProperties,
  });
  delete json.$schema;
  return json;
}

export function apiSchema(): object {
  const definitions = {
    rulings: open(z.array(apiRulingSchema).describe('rulings.json')),
    ruling: open(wholeRulingSchema.describe('rulings/<game>/<slug>.json')),
    games: open(z.array(apiGameSchema).describe('games.json')),
  };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Casebook API, version 1',
    anyOf: Object.keys(definitions).map((name) => ({ $ref: `#/definitions/${name}` })),
    definitions,
  };
}
