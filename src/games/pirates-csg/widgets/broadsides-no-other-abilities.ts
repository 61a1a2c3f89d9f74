import { formatGap } from '../../../core/dice/index.ts';
import { chance, choice, defineWidget } from '../../../core/widgets/index.ts';
import { abilitiesOf, abilityNamed, CLAUSE } from '../abilities.ts';
import { ALLOWED_KINDS } from '../allowed-abilities.ts';
import { BLOCKED_KINDS, ROLL_MODIFIERS } from '../blocked-abilities.ts';
import { ranksInput } from '../inputs.ts';
import { oneLowerChart, rollStep } from '../report.ts';
import { chanceOfRolling, neededRoll } from '../rules.ts';

const ABILITIES = abilitiesOf(...BLOCKED_KINDS, ...ALLOWED_KINDS);

export default defineWidget({
  id: 'broadsides-no-other-abilities',
  title: 'Blocked or allowed?',
  inputs: {
    ability: choice({
      label: 'Ability',
      hint: 'The FAQ warns that its list is not complete.',
      options: ABILITIES,
    }),
    ranks: ranksInput(),
  },
  adjust: ({ ability }) => ({ ranks: { hidden: abilityNamed(ability, ABILITIES).kind !== ROLL_MODIFIERS } }),
  examples: [
    {
      label: 'A +1',
      values: { ability: 'captain-bonus', ranks: [2, 3, 4] },
      expect: { status: 'Blocked', chance: '1/3', 'rival-chance': '1/2' },
    },
    { label: 'A defence', values: { ability: 'ignore-first-hit' }, expect: { status: 'Blocked' } },
    { label: 'Captain', values: { ability: 'captain' }, expect: { status: 'Allowed' } },
  ],
  solve({ ability, ranks }) {
    const { label, kind } = abilityNamed(ability, ABILITIES);
    const { name, isBlocked, why, ruling } = kind;
    const status = isBlocked ? 'Blocked' : 'Allowed';
    const verdict = {
      answer: `${status}: ${why}.`,
      tone: isBlocked ? 'bad' : 'good',
      figures: [
        { name: 'status', label: 'The ability is', value: status },
        { name: 'timing', label: 'Timing', value: isBlocked ? 'In the action' : 'Outside the action' },
      ],
      steps: [
        {
          text: 'While the shoot action lasts, no other ability applies to it, on either side, helpful or harmful.',
          ruling: CLAUSE,
        },
        { text: `“${label}” falls under “${name}”: ${why}.`, ruling },
      ],
    } as const;
    if (kind !== ROLL_MODIFIERS) return verdict;

    const needed = neededRoll(ranks);
    const [odds, rivalOdds] = [chanceOfRolling(needed), chanceOfRolling(needed - 1)];
    return {
      ...verdict,
      figures: [
        ...verdict.figures,
        { name: 'needed', label: 'Roll needed', value: needed, rival: needed - 1 },
        { name: 'chance', label: 'Chance to hit', value: chance(odds), rival: chance(rivalOdds) },
      ],
      steps: [...verdict.steps, rollStep(ranks)],
      rival: {
        ruling: 'The die stands as rolled',
        reading: 'The +1 applies',
        worth: `The +1 would add ${formatGap(rivalOdds, odds)}.`,
      },
      odds: [oneLowerChart(ranks, 'With the +1')],
    };
  },
});
