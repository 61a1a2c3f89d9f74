import { formatAverage } from '../../../core/dice/index.ts';
import { defineWidget } from '../../../core/widgets/index.ts';
import { DAMAGE_ROLL, gunneryInputs } from '../gunnery.ts';
import { damageOf, hullOdds, SIDES, type DamageRule } from '../rules.ts';
import { salvoResult, shotOf } from '../salvo.ts';

/** The rival reading: heavy guns take 2 hull with every die that takes any. */
const alwaysDoubled: DamageRule = (face, shot) => {
  const damage = damageOf(face, shot);
  return shot.heavy && damage.hull ? { ...damage, hull: 2 } : damage;
};

export default defineWidget({
  id: 'heavy-guns',
  title: 'Work out a salvo',
  inputs: gunneryInputs,
  examples: [
    {
      label: 'Revenge on Warspite',
      fromSource: true,
      values: { firepower: 2, protection: 2, heavy: true, roll: [1, 5, 5, 4, 2, 2, 6, 3] },
      expect: { hull: 4, cards: 1, 'rival-hull': 6, chance: '3713/6561' },
    },
    {
      label: 'On Orion',
      fromSource: true,
      values: { protection: 1, roll: [1, 5, 3, 4, 2, 6, 6, 3] },
      expect: { hull: 6, cards: 2 },
    },
    {
      label: 'On Lion',
      fromSource: true,
      values: { protection: 0, roll: [6, 5, 3, 3, 2, 1, 1, 4] },
      expect: { hull: 6, cards: 1 },
    },
  ],
  solve(salvo) {
    const { required, heavy } = shotOf(salvo);
    const result = salvoResult(salvo, {
      rule: alwaysDoubled,
      ruling: 'Only a 6 takes 2 hull',
      reading: 'Every hull hit is doubled',
      series: 'All doubled',
      doing: 'Doubling every hit',
      agreeBecause: !heavy
        ? 'these are not heavy guns'
        : required < SIDES
          ? 'only a 6 can take hull'
          : `no die can beat ${required}`,
    });
    if (!heavy || required >= SIDES) return result;

    const ordinary = hullOdds(salvo.roll.length, { required, heavy: false }).mean();
    const text = `Without the keyword, this many dice would average ${formatAverage(ordinary)} hull.`;
    return { ...result, steps: [...result.steps, { text, ruling: DAMAGE_ROLL }] };
  },
});
