import { formatGap, type Distribution } from '../../../core/dice/index.ts';
import { chance, defineWidget, diceCount, plural } from '../../../core/widgets/index.ts';
import { BOLD_DICE, rerollOdds } from '../rerolls.ts';
import { adjustStepper, FRESH, rollsOf, stepperInputs } from '../roll-stepper.ts';
import { refusal, rollSteps, rollTray } from '../roll-tray.ts';
import { SIDES, successOdds } from '../rules.ts';

const RULING = 'oak-and-iron/bold-reroll-once';
const SKILL_MISSES = { die: 3, by: 'skill', hit: false } as const;

/** The rival reading: Bold comes after Skill, and may take any die that still misses. */
function boldAfterSkill(dice: number, hitFaces: number, skill: number): Distribution {
  return rerollOdds(dice, hitFaces, skill).flatMap((hits) =>
    successOdds(Math.min(BOLD_DICE, dice - hits), hitFaces).map((more) => hits + more),
  );
}

export default defineWidget({
  id: 'bold-reroll-once',
  title: 'One re-roll for each die',
  inputs: stepperInputs,
  adjust: adjustStepper,
  examples: [
    {
      label: 'Skill twice',
      fromSource: true,
      values: {
        ...FRESH,
        roll: ['hit', 'hit', 'miss'],
        skill: 2,
        using: 'skill',
        lands: 'random',
        rerolls: [SKILL_MISSES, SKILL_MISSES],
        secondRoll: ['miss', 'hit', 'miss'],
        hitFaces: 3,
      },
      expect: { hits: 2, chance: '39/64', 'rival-chance': '387/512' },
    },
    {
      label: 'Skill, then Bold',
      values: { using: 'bold', rerolls: [SKILL_MISSES, { die: 3, by: 'bold', hit: true }] },
      expect: { hits: 2 },
    },
    {
      label: 'Fortune',
      values: { rerolls: [SKILL_MISSES], fortune: true, secondRerolls: [{ die: 3, by: 'bold', hit: true }] },
      expect: { hits: 2 },
    },
  ],
  solve(values) {
    const { skill, hitFaces } = values;
    const rolls = rollsOf(values);
    const { dice, left } = rolls.current;
    const hits = dice.filter(({ hit }) => hit).length;
    const open = Math.min(dice.filter(({ by }) => !by).length, left.skill + left.bold);
    const refused = refusal(rolls.current, skill);
    const once = rerollOdds(1, hitFaces, 1).atLeast(1);
    const twice = boldAfterSkill(1, hitFaces, skill).atLeast(1);

    return {
      answer:
        refused ??
        `You have ${plural(hits, 'hit')}, and ${open ? `may still re-roll ${diceCount(open)}` : 'Skill and Bold can re-roll no more dice'}.`,
      tone: refused ? 'bad' : 'neutral',
      figures: [
        { name: 'hits', label: 'Hits now', value: hits },
        { name: 'chance', label: 'A lone die ends on a hit', value: chance(once), rival: chance(twice) },
      ],
      board: [rollTray(values, rolls)],
      steps: [
        {
          text: `Skill ${skill} re-rolls ${skill ? diceCount(skill) : 'no dice'} and Bold up to ${BOLD_DICE}, but no die twice.`,
          ruling: RULING,
        },
        ...rollSteps(rolls, skill),
        {
          text: 'The tray shows each re-roll at once. Whether you may see one before choosing the next is unsettled.',
          basis: 'open',
          ruling: RULING,
        },
        {
          text: `The odds take ${hitFaces} of the ${SIDES} faces to hit, re-roll every miss that they can, and spend no Fortune.`,
          basis: 'assumed',
          ruling: RULING,
        },
      ],
      rival: {
        ruling: 'One re-roll in all',
        reading: 'Once by Skill, again by Bold',
        worth: skill
          ? `A second re-roll would add ${formatGap(once, twice)} to that die’s chance.`
          : 'At Skill 0 only Bold re-rolls, so the readings agree.',
      },
      odds: [
        {
          title: `Hits from a fresh roll of ${diceCount(dice.length)}`,
          unit: 'Hits',
          series: [
            { label: 'Ruling', distribution: rerollOdds(dice.length, hitFaces, skill + BOLD_DICE) },
            { label: 'Rival', distribution: boldAfterSkill(dice.length, hitFaces, skill) },
          ],
        },
      ],
    };
  },
});
