/** Each game's charts against a count of every roll, with the rules written out afresh. */
import { describe, test } from 'vitest';
import { fraction } from '../../src/core/dice/index.ts';
import targetOrder from '../../src/games/campaign-draft/widgets/target-number-order.ts';
import hitCount from '../../src/games/pirates-csg/widgets/broadsides-hit-count.ts';
import fighters from '../../src/games/war-at-sea/widgets/aborted-fighters.ts';
import separateAttacks from '../../src/games/war-at-sea/widgets/separate-attacks.ts';
import smoke from '../../src/games/war-at-sea/widgets/smoke-screens.ts';
import torpedoes from '../../src/games/war-at-sea/widgets/torpedo-salvos.ts';
import noStacking from '../../src/games/ww1-battleships/widgets/heavy-guns-no-stacking.ts';
import heavyGuns from '../../src/games/ww1-battleships/widgets/heavy-guns.ts';
import { check } from '../widgets/harness.ts';
import { enumerate, expectSeries, pool, sum, type Play } from './brute-force.ts';

const D6 = [0, 1, 1, 1, 1, 1, 1];
const FACES = [1, 2, 3, 4, 5, 6];

test.each([0, 1, 2, 3, 4, 5, 6])('gunnery against protection %i, on all three readings', (protection) => {
  const required = 1 + protection;
  const hull =
    (six: number, other: number): Play =>
    (roll) =>
      sum(pool(3, roll).map((face) => (face <= required ? 0 : face === 6 ? six : other)));
  const query = `?firepower=1&protection=${protection}&roll=1,1,1`;
  const ordinary = hull(required <= 2 ? 2 : 1, 1);
  expectSeries(heavyGuns, `${query}&heavy=0`, D6, [ordinary, ordinary]);
  expectSeries(heavyGuns, `${query}&heavy=1`, D6, [hull(2, 1), hull(2, 2)]);
  expectSeries(noStacking, `${query}&heavy=1`, D6, [hull(2, 1), hull(required <= 2 ? 3 : 2, 1)]);
});

test.each(FACES)('a broadside with ranks 1, 3 and %i, and the same cannons one by one', (third) => {
  const ranks = [1, 3, third];
  const broadside: Play = (roll) => (roll() > Math.max(...ranks) ? 4 : 0);
  const shots =
    (tie: number): Play =>
    (roll) =>
      ranks.filter((rank) => roll() + tie > rank).length;
  expectSeries(hitCount, `?ranks=${ranks.join()}&ordinary=above`, D6, [broadside, shots(0)]);
  expectSeries(hitCount, `?ranks=${ranks.join()}&ordinary=equal`, D6, [broadside, shots(1)]);
});

describe.each([
  [4, 6],
  [2, 2],
  [5, 6],
])('at sea, with one success on %i and two on %i', (single, double) => {
  const scoring = `single=${single}&double=${double}`;
  const successes = (dice: number, roll: () => number) =>
    sum(pool(dice, roll).map((face) => Number(face >= single) + Number(face >= double)));

  test('separate and pooled attacks', () => {
    expectSeries(separateAttacks, `?attacks=2,1,2&${scoring}`, D6, [
      (roll) => Math.max(successes(2, roll), successes(1, roll), successes(2, roll)),
      (roll) => successes(5, roll),
    ]);
  });

  test('gunnery into new smoke', () => {
    expectSeries(smoke, `?attack=gunnery&when=same&dice=3&conceal=5&${scoring}`, D6, [
      (roll) => (roll() < 5 ? successes(3, roll) : 0),
      (roll) => successes(3, roll),
    ]);
  });

  test('two fighters', () => {
    const chanceOf = (play: Play) => `${enumerate(D6, play).get(1) ?? fraction(0)}`;
    check(fighters, `?ownRoll=1,1&enemyRoll=1,1&ownArmor=3&enemyArmor=2&first=own&${scoring}`, {
      bothChance: chanceOf((roll) => Number(successes(2, roll) >= 2 && successes(2, roll) >= 3)),
      'rival-replyChance': chanceOf((roll) => Number(successes(2, roll) < 2 && successes(2, roll) >= 3)),
    });
  });
});

test.each([
  [6, 5],
  [2, 2],
  [4, 6],
])('torpedoes that hit on %i, into smoke that works on %i', (hit, conceal) => {
  const salvo = (dice: number, roll: () => number) =>
    roll() >= conceal ? 0 : pool(dice, roll).filter((face) => face >= hit).length;
  const assumed = `hit=${hit}&conceal=${conceal}`;
  expectSeries(torpedoes, `?salvos=2,1&smoke=1&${assumed}`, D6, [
    (roll) => salvo(2, roll) + salvo(1, roll),
    (roll) => salvo(3, roll),
  ]);
  expectSeries(smoke, `?attack=torpedoes&dice=2&${assumed}`, D6, [
    (roll) => salvo(2, roll),
    (roll) => salvo(1, roll) + salvo(1, roll),
  ]);
});

test.each([1, 3, 5])('SP lost to a bombardment of %i dice, from the 18 and from the 12', (dice) => {
  const fromTwelve = (total: number) => Math.floor(total / 12);
  const fromEighteen = (total: number) => 2 * Math.floor(total / 18) + fromTwelve(total % 18);
  expectSeries(targetOrder, `?roll=${Array(dice).fill(1).join()}&prefer=12`, D6, [
    (roll) => fromEighteen(sum(pool(dice, roll))),
    (roll) => fromTwelve(sum(pool(dice, roll))),
  ]);
});
