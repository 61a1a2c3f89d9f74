import { formatChance, formatGap } from '../../../core/dice/index.ts';
import { average, chance, defineWidget, diceCount, stepper, unrolled } from '../../../core/widgets/index.ts';
import { skillInput, symbolFacesInput } from '../inputs.ts';
import { rerollOdds } from '../rerolls.ts';
import { MAX_SKILL, SIDES, successOdds } from '../rules.ts';

const RULING = 'oak-and-iron/targeted-attack-skill';

export default defineWidget({
  id: 'targeted-attack-skill',
  title: 'What Skill is worth',
  inputs: {
    rolled: stepper({ label: 'Dice rolled', hint: 'After halving.', min: 1, max: 100 }),
    skill: skillInput(),
    symbolFaces: symbolFacesInput(),
  },
  examples: [
    {
      label: 'Skill 1',
      values: { rolled: 3, skill: 1, symbolFaces: 1 },
      expect: { chance: '1695/4096', 'rival-chance': '169/512' },
    },
    { label: 'Skill 2', values: { skill: 2 }, expect: { chance: '15961/32768' } },
    { label: 'Skill 0', values: { skill: 0 }, expect: { chance: '169/512' } },
  ],
  solve({ rolled, skill, symbolFaces }) {
    const rerolls = Math.min(skill, rolled);
    const [odds, rivalOdds] = [rerollOdds(rolled, symbolFaces, skill), successOdds(rolled, symbolFaces)];
    const [hit, rivalHit] = [odds.atLeast(1), rivalOdds.atLeast(1)];

    return {
      answer: `${skill ? `You may re-roll ${diceCount(rerolls)}, so` : 'Skill 0 re-rolls nothing, and'} your chance of a hit is ${formatChance(hit)}.`,
      tone: skill ? 'good' : 'neutral',
      figures: [
        { name: 'chance', label: 'Chance of a hit', value: chance(hit), rival: chance(rivalHit) },
        {
          name: 'average',
          label: 'Average hits',
          value: average(odds.mean()),
          rival: average(rivalOdds.mean()),
        },
      ],
      steps: [
        {
          text: 'A targeted attack is still an attack roll, so each point of Skill re-rolls one die of your choice.',
          ruling: RULING,
          dice: [
            ...unrolled(rerolls, { note: 're-roll', tone: 'accent' }),
            ...unrolled(rolled - rerolls, { note: 'keep' }),
          ],
        },
        ...(skill > rolled
          ? [
              {
                text: 'No die is re-rolled twice, so your second point of Skill goes unused.',
                ruling: 'oak-and-iron/bold-reroll-once',
              },
            ]
          : []),
        {
          text: `For the odds, the symbol that you need is on ${symbolFaces} of the ${SIDES} faces, and you re-roll only misses.`,
          basis: 'assumed',
          ruling: RULING,
        },
      ],
      rival: {
        ruling: 'An attack: Skill applies',
        reading: 'Only a critical: no Skill',
        worth: skill
          ? `Skill ${skill} adds ${formatGap(hit, rivalHit)} to the chance of a hit.`
          : 'The readings agree at Skill 0.',
      },
      odds: [
        {
          title: `Hits from ${diceCount(rolled)} at each Skill`,
          unit: 'Hits',
          series: Array.from({ length: MAX_SKILL + 1 }, (_, level) => ({
            label: `Skill ${level}`,
            distribution: rerollOdds(rolled, symbolFaces, level),
          })),
          view: 'atLeast',
        },
      ],
    };
  },
});
