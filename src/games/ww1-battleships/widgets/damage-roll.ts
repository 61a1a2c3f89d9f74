import { defineWidget } from '../../../core/widgets/index.ts';
import { gunneryInputs } from '../gunnery.ts';
import { cardOdds, totalDamage } from '../rules.ts';
import { salvoResult, shotOf } from '../salvo.ts';

const EVERY_FACE = [1, 2, 3, 4, 5, 6];

export default defineWidget({
  id: 'damage-roll',
  title: 'Read a damage roll',
  inputs: gunneryInputs,
  examples: [
    {
      // The source says what each face does, so the roll is one of each.
      label: 'König on Warspite',
      fromSource: true,
      values: { firepower: 3, protection: 2, heavy: false, roll: EVERY_FACE },
      expect: { hull: 1, cards: 1 },
    },
    { label: 'Needing 2', values: { firepower: 2, protection: 0 }, expect: { hull: 5, cards: 1 } },
    { label: 'Needing 7', values: { protection: 4 }, expect: { hull: 0, cards: 0 } },
  ],
  solve(salvo) {
    const { roll } = salvo;
    const shot = shotOf(salvo);
    const result = salvoResult(salvo);
    const cards = {
      title: 'Damage cards drawn',
      unit: 'Cards',
      series: [{ label: 'Ruling', distribution: cardOdds(roll.length, shot) }],
      mark: { at: totalDamage(roll, shot).cards, label: 'This roll' },
    };
    return { ...result, odds: [...(result.odds ?? []), cards] };
  },
});
