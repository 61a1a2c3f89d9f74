import { describe, test } from 'vitest';
import { tellingMuskets } from '../../src/games/oak-and-iron/attacks.ts';
import rerollOnce from '../../src/games/oak-and-iron/widgets/bold-reroll-once.ts';
import carefulAim from '../../src/games/oak-and-iron/widgets/careful-aim.ts';
import targetedSkill from '../../src/games/oak-and-iron/widgets/targeted-attack-skill.ts';
import { expectOdds, expectSeries, pool, type Play } from './brute-force.ts';

const count = (dice: number[]) => dice.filter((kind) => kind === 1).length;

/** Each batch re-rolls up to that many of the dice that still miss. */
const withBatches =
  (dice: number, batches: number[]): Play =>
  (roll) =>
    count(
      batches.reduce(
        (faces, left) => faces.map((hit) => (!hit && left-- > 0 ? roll() : hit)),
        pool(dice, roll),
      ),
    );

describe.each([1, 3])('with %i wanted faces, a count of every roll agrees with', (faces) => {
  const die = [8 - faces, faces];

  test.each([1, 2, 5])('Skill on %i dice', (dice) => {
    const levels = [0, 1, 2].map((skill) => withBatches(dice, [skill]));
    expectSeries(targetedSkill, `?rolled=${dice}&symbolFaces=${faces}`, die, levels);
  });

  test.each([1, 4, 6])('Skill and Bold on %i dice, under both readings', (dice) => {
    for (const skill of [0, 1, 2]) {
      const roll = Array(dice).fill('miss').join();
      const query = `?roll=${roll}&secondRoll=${roll}&rerolls=&skill=${skill}&hitFaces=${faces}`;
      expectSeries(rerollOnce, query, die, [withBatches(dice, [skill + 3]), withBatches(dice, [skill, 3])]);
    }
  });

  test.each([1, 3, 5])('Buccaneers on %i dice', (dice) => {
    expectOdds(tellingMuskets('buccaneers', dice, faces), die, (roll) =>
      count(pool(count(pool(dice, roll)), roll)),
    );
  });
});

test.each([1, 2])('a count of every roll agrees with Careful Aim, at %i faces a symbol', (faces) => {
  // Any other face, the wanted symbol, and the two symbols that must stay.
  const die = [8 - 3 * faces, faces, 2 * faces];
  expectSeries(carefulAim, `?roll=other,other,other&symbolFaces=${faces}`, die, [
    (roll) => count(pool(3, roll).map((kind) => (kind === 0 ? roll() : kind))),
    (roll) => count(pool(3, roll).map((kind) => (kind === 1 ? kind : roll()))),
  ]);
});
