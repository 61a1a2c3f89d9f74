import path from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { checkedCasebook, ourSearcher } from '../../scripts/bench/search/ours.ts';
import { QUESTION_SETS, questionFile, readQuestions } from '../../scripts/bench/search/question-sets.ts';
import { ask, rates, type Rates } from '../../scripts/bench/search/score.ts';

/** At most two questions worse than what docs/performance.md reports. `invented` is a ceiling. */
const LIMITS = {
  tuning: { first: 0.9, topThree: 0.97, offerRight: 0.95, answered: 0.74, invented: 0.25 },
  'on-topic': { first: 0.91, topThree: 0.97, offerRight: 0.71, answered: 0.7, invented: 0.25 },
  'set-aside': { first: 0.86, topThree: 0.94, offerRight: 0.84, answered: 0.71, invented: 0.38 },
};

const casebook = checkedCasebook(path.join(import.meta.dirname, '../../content'));
const ids = casebook.rulings.map(({ id }) => id);
const searcher = await ourSearcher(casebook);

// A failure shows a rate and never a question, so that the set-aside ones stay unseen.
describe.each(QUESTION_SETS)('on the %s questions, search', (set) => {
  let reached: Rates;
  const share = (rate: keyof Rates): number => reached[rate].count / reached[rate].of;
  beforeAll(async () => {
    reached = rates(await ask(searcher, readQuestions(questionFile(set), ids)));
  });

  it.each([
    ['puts the right ruling first', 'first'],
    ['puts the right ruling in the top three', 'topThree'],
    ['is right in the answer that it offers', 'offerRight'],
    ['offers an answer where the site has one', 'answered'],
  ] as const)('%s often enough', (_, rate) => {
    expect(share(rate)).toBeGreaterThanOrEqual(LIMITS[set][rate]);
  });

  it('seldom offers an answer where the site has none', () => {
    expect(share('invented')).toBeLessThanOrEqual(LIMITS[set].invented);
  });
});

it('tells "how many hits" from a sibling about the roll to hit', async () => {
  const { found } = await searcher('brodside how many hits');
  expect(found[0]).toBe('pirates-csg/broadsides-hit-count');
});
