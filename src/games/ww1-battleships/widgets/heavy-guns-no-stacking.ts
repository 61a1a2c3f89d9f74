import { defineWidget } from '../../../core/widgets/index.ts';
import { gunneryInputs } from '../gunnery.ts';
import { damageOf, EASY_SHOT, SIDES, type DamageRule } from '../rules.ts';
import { salvoResult } from '../salvo.ts';

/** The rival reading: a 6 earns both the keyword's extra point and the usual one. */
const stacked: DamageRule = (face, shot) => {
  const damage = damageOf(face, shot);
  const bothApply = face === SIDES && shot.heavy && shot.required <= EASY_SHOT;
  return bothApply ? { ...damage, hull: damage.hull + 1 } : damage;
};

export default defineWidget({
  id: 'heavy-guns-no-stacking',
  title: 'Is that 6 worth 2 hull or 3?',
  inputs: gunneryInputs,
  examples: [
    {
      label: 'Revenge on Lion',
      fromSource: true,
      values: { firepower: 2, protection: 0, heavy: true, roll: [6, 5, 3, 3, 2, 1, 1, 4] },
      expect: { hull: 6, cards: 1, 'rival-hull': 7 },
    },
    { label: 'Three 6s', values: { roll: [6, 6, 6] }, expect: { hull: 6, 'rival-hull': 9 } },
    { label: 'Ordinary guns', values: { heavy: false }, expect: { hull: 6, 'rival-hull': 6 } },
  ],
  solve: (salvo) =>
    salvoResult(salvo, {
      rule: stacked,
      ruling: 'A 6 takes 2 hull',
      reading: 'The two rules stack',
      series: 'Stacked',
      doing: 'Stacking the two rules',
      agreeBecause: salvo.heavy
        ? 'more than 2 is required, so there is nothing to stack'
        : 'these are not heavy guns',
    }),
});
