import { formatGap } from '../../../core/dice/index.ts';
import { chance, defineWidget, dice, listed } from '../../../core/widgets/index.ts';
import { ranksInput } from '../inputs.ts';
import { hitsStep, oneLowerChart, rollStep } from '../report.ts';
import { broadsideHits, chanceOfRolling, neededRoll, SIDES } from '../rules.ts';

const HIT_ROLL = 'pirates-csg/broadsides-hit-roll';

export default defineWidget({
  id: 'broadsides-hit-roll',
  title: 'Does the broadside hit?',
  inputs: {
    ranks: ranksInput(),
    roll: dice({ label: 'Your roll', sides: SIDES, minItems: 1, maxItems: 1 }),
  },
  examples: [
    {
      label: 'Ranks 2, 3, 4',
      fromSource: true,
      values: { ranks: [2, 3, 4], roll: [5] },
      expect: { needed: 5, hits: 4, chance: '1/3', 'rival-chance': '1/2' },
    },
    {
      label: 'Rank 4 lost',
      fromSource: true,
      values: { ranks: [2, 3], roll: [4] },
      expect: { needed: 4, hits: 3, chance: '1/2' },
    },
    { label: 'A rank of 6', values: { ranks: [2, 6], roll: [6] }, expect: { chance: '0%' } },
  ],
  solve({ ranks, roll: [face = 1] }) {
    const needed = neededRoll(ranks);
    const highest = needed - 1;
    const hits = broadsideHits(ranks);
    const isHit = face >= needed;
    const unbeaten = [...new Set(ranks)].filter((rank) => rank >= face).sort((a, b) => a - b);
    const [odds, rivalOdds] = [chanceOfRolling(needed), chanceOfRolling(highest)];

    return {
      answer:
        needed > SIDES
          ? `No roll beats a rank of ${highest}, so this broadside can never hit.`
          : `You need ${needed}${needed < SIDES ? ' or more' : ''}, so a ${face} ${isHit ? `scores ${hits} hits` : 'misses with every cannon'}.`,
      tone: isHit ? 'good' : 'bad',
      figures: [
        { name: 'needed', label: 'Roll needed', value: needed, rival: highest },
        { name: 'hits', label: 'Hits if it lands', value: hits },
        { name: 'chance', label: 'Chance to hit', value: chance(odds), rival: chance(rivalOdds) },
      ],
      steps: [
        rollStep(ranks),
        {
          text: isHit
            ? `Your ${face} beats every rank, so every cannon hits.`
            : `Your ${face} does not beat rank ${listed(unbeaten, 'or')}, so the whole attack misses.`,
          ruling: HIT_ROLL,
        },
        hitsStep(ranks),
      ],
      rival: {
        ruling: 'Beat the highest rank',
        reading: 'Equalling it is enough',
        worth: `Letting a ${highest} hit would add ${formatGap(rivalOdds, odds)}${face === highest ? `, and turn this miss into ${hits} hits` : ''}.`,
      },
      odds: [
        { ...oneLowerChart(ranks, 'Equal is enough'), mark: { at: isHit ? hits : 0, label: 'This roll' } },
      ],
    };
  },
});
