import path from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { checkedCasebook, ourSearcher } from '../../scripts/bench/search/ours.ts';
import { QUESTION_SETS, questionFile, readQuestions } from '../../scripts/bench/search/question-sets.ts';
import { ask, rates } from '../../scripts/bench/search/score.ts';

/** At most two questions under what docs/performance.md reports. */
const FLOORS = {
  tuning: { first: 0.93, topThree: 0.98, noAnswer: 0.8 },
  'on-topic': { first: 0.91, topThree: 0.95, noAnswer: 0.49 },
  'set-aside': { first: 0.85, topThree: 0.95, noAnswer: 0.75 },
};

const casebook = checkedCasebook(path.join(import.meta.dirname, '../../content'));
const ids = casebook.rulings.map(({ id }) => id);
const searcher = await ourSearcher(casebook);

// A failure shows a rate and never a question, so that the set-aside ones stay unseen.
describe.each(QUESTION_SETS)('on the %s questions, search', (set) => {
  let reached: ReturnType<typeof rates>;
  beforeAll(async () => {
    reached = rates(await ask(searcher, readQuestions(questionFile(set), ids)));
  });

  it.each([
    ['puts the right ruling first', 'first'],
    ['puts the right ruling in the top three', 'topThree'],
    ['gives no answer where the site has none', 'noAnswer'],
  ] as const)('%s often enough', (_, rate) => {
    expect(reached[rate].right / reached[rate].of).toBeGreaterThanOrEqual(FLOORS[set][rate]);
  });
});

it('tells "how many hits" from a sibling about the roll to hit', async () => {
  const [{ found }] = await ask(searcher, [{ text: 'brodside how many hits', answers: [] }]);
  expect(found[0]).toBe('pirates-csg/broadsides-hit-count');
});
