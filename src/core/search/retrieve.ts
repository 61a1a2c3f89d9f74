/** Asks the index for each reading of the question. */
import type { Index, Posting, Postings } from './open-index.ts';
import type { Concept, Reading } from './question.ts';

/** Fetching more matches than this is slow, so a commoner word is looked up only together with the rarest ones. */
const COMMON = 600;
const MOST_SEEDS = 2;

async function beside({ token }: Reading, seeds: Reading[], index: Index): Promise<Postings> {
  const postings = new Map<string, Posting>();
  for (const seed of seeds) {
    const alone = await index.lookUp(seed.token);
    for (const both of (await index.lookUp(`${seed.token} ${token}`)).values()) {
      const words = both.words.filter((place) => !alone.get(both.id)?.words.includes(place));
      if (words.length > 0) postings.set(both.id, { ...both, words });
    }
  }
  return postings;
}

export async function retrieve(concepts: Concept[], index: Index): Promise<Map<Reading, Postings>> {
  const seeds = concepts
    .flatMap(({ readings }) => readings.slice(0, 1))
    .sort((a, b) => a.rulings - b.rulings)
    .filter(({ rulings }, at) => at === 0 || (at < MOST_SEEDS && rulings <= COMMON));
  const find = (reading: Reading): Promise<Postings> =>
    reading.rulings <= COMMON || seeds.includes(reading)
      ? index.lookUp(reading.token)
      : beside(reading, seeds, index);
  const all = concepts.flatMap(({ readings }) => readings);
  return new Map(await Promise.all(all.map(async (reading) => [reading, await find(reading)] as const)));
}
