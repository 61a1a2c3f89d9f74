import { describe, expect, test } from 'vitest';
import charlie from '../../src/games/pirates-csg/widgets/broadsides-carbon-charlie.ts';
import hitCount from '../../src/games/pirates-csg/widgets/broadsides-hit-count.ts';
import hitRoll from '../../src/games/pirates-csg/widgets/broadsides-hit-roll.ts';
import lostMasts from '../../src/games/pirates-csg/widgets/broadsides-lost-masts.ts';
import marines from '../../src/games/pirates-csg/widgets/broadsides-marines.ts';
import requirements from '../../src/games/pirates-csg/widgets/broadsides-requirements.ts';
import { check, solveQuery } from '../widgets/harness.ts';

describe('broadsides-requirements', () => {
  test.each([
    ['?target=19:17', 'No: cannon 3 is beyond S-range.'],
    ['?target=30:15&obstacle=38:28', 'No: cannon 3 has no clear line of fire.'],
    ['?target=30:0', 'No: cannons 1, 2 and 3 are beyond S-range.'],
    ['?target=30:17&action=none', 'No: she has no shoot action.'],
    ['?masts=fire,eliminated', 'No: she has no available cannon.'],
  ])('%s names what stops the attack', (query, answer) => {
    expect(solveQuery(requirements, query).answer).toBe(answer);
  });

  test.each([
    ['a free shoot action', '?target=30:17&action=free'],
    ['a fire mast out of range', '?target=19:17&masts=standing,standing,fire'],
    ['a target at exactly S', '?masts=standing&target=30:13&reach=26'],
    ['an obstacle beyond the target', '?target=30:20&obstacle=30:10'],
    ['an obstacle of no size', '?target=30:20&obstacle=30:30&radius=0'],
  ])('%s allows the attack', (_, query) => {
    check(requirements, query, { allowed: 'Yes' });
  });
});

describe('broadsides-hit-roll', () => {
  test('ranks 2, 3 and 4 need a 5 and score 4 hits, one time in three', () => {
    check(hitRoll, '?ranks=2,3,4', { needed: 5, hits: 4, chance: '1/3' });
  });

  test('a roll equal to any rank misses with every cannon', () => {
    expect(solveQuery(hitRoll, '?ranks=4,2,3&roll=4').answer).toContain('misses with every cannon');
  });

  test('a rank of 6 can never hit', () => {
    check(hitRoll, '?ranks=6', { chance: '0%' });
    expect(solveQuery(hitRoll, '?ranks=6&roll=6').answer).toContain('never hit');
  });
});

describe('broadsides-hit-count', () => {
  test('ranks 2, 3 and 4 average 4/3 hits, against 3/2 cannon by cannon', () => {
    check(hitCount, '?ranks=2,3,4', { hits: 4, average: '4/3', 'rival-average': '3/2' });
  });

  test('the assumption changes only ordinary shots', () => {
    check(hitCount, '?ranks=2,3,4&ordinary=equal', { average: '4/3', 'rival-average': 2 });
  });
});

describe('broadsides-lost-masts', () => {
  test.each(['eliminated', 'fire'])('ranks 2, 3 and 4 less the 4 (%s) need 4 and score 3', (state) => {
    check(lostMasts, `?masts=2:standing,3:standing,4:${state}`, { needed: 4, hits: 3, chance: '1/2' });
  });

  test('with no masts left there is no attack', () => {
    check(lostMasts, '?masts=2:fire', { hits: 0, chance: '0%' });
    expect(solveQuery(lostMasts, '?masts=2:fire').answer).toContain('cannot make the attack');
  });
});

test('a Marine leaves the roll and the hits as they were', () => {
  check(marines, '?ranks=2,3,4&marine=0', { needed: 5, hits: 4 });
  check(marines, '?ranks=2,3,4&marine=1&marineRank=5', {
    needed: 5,
    hits: 4,
    'rival-needed': 6,
    'rival-hits': 5,
  });
});

describe('broadsides-carbon-charlie', () => {
  test('ranks 2 and 2 need 3 and score 3', () => {
    check(charlie, '?ranks=2,2&added=0', { needed: 3, hits: 3 });
  });

  test.each(['aboard', 'left', 'cancelled', 'eliminated'])(
    'one of his cannons makes that 4 and 4 (%s)',
    (fate) => {
      check(charlie, `?ranks=2,2&added=1&charlie=${fate}`, { needed: 4, hits: 4 });
    },
  );
});
