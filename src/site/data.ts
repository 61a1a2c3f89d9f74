// The checked content, as the build staged it, with the look-ups that pages need.
import type { PublishedCasebook, PublishedRuling } from '../core/content/publish/index.ts';
import { indexBy } from '../core/content/publish/related.ts';
import type { Source } from '../core/content/schema/game.ts';
import type { Game } from '../core/content/types.ts';

const [staged] = Object.values(
  import.meta.glob<string>('/staged/casebook.json', { eager: true, query: '?raw', import: 'default' }),
);
if (!staged) throw new Error('No content is staged. Build with "casebook build" or "npm run build".');

export const { site, games, rulings, pages, backlinks, past } = JSON.parse(staged) as PublishedCasebook;

const gamesById = new Map(games.map((game) => [game.id, game]));
const rulingsById = new Map(rulings.map((ruling) => [ruling.id, ruling]));

export function gameOf(ruling: PublishedRuling): Game {
  return found(gamesById.get(ruling.game), ruling.game);
}

export function rulingById(id: string): PublishedRuling {
  return found(rulingsById.get(id), id);
}

export function sourceOf(ruling: PublishedRuling): Source {
  return found(
    gameOf(ruling).sources.find(({ id }) => id === ruling.source),
    ruling.source,
  );
}

function lookUp(
  keysOf: (ruling: PublishedRuling) => readonly string[],
): (...key: string[]) => readonly PublishedRuling[] {
  const index = new Map([...indexBy(rulings, keysOf)].map(([key, ids]) => [key, ids.map(rulingById)]));
  return (...key) => index.get(key.join('/')) ?? [];
}

/** Rulings by game id, by parent id, or by game id and the id of a tag. */
export const rulingsBy = {
  game: lookUp(({ game }) => [game]),
  calculators: lookUp(({ game, widgets, frontmatter }) =>
    widgets.length > 0 && !frontmatter.spoiler ? [game] : [],
  ),
  parent: lookUp(({ parent }) => (parent ? [parent] : [])),
  keyword: lookUp(({ game, keywords }) => keywords.map((keyword) => `${game}/${keyword}`)),
  phase: lookUp(({ game, phases }) => phases.map((phase) => `${game}/${phase}`)),
  source: lookUp(({ game, source }) => [`${game}/${source}`]),
};

function found<Value>(value: Value | undefined, id: string): Value {
  if (value === undefined) throw new Error(`"${id}" passed the checks but is not in the staged content.`);
  return value;
}
