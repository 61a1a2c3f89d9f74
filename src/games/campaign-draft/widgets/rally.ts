import { defineWidget, plural, stepper, toggle, type Step, type Tag } from '../../../core/widgets/index.ts';
import { afterRally, rallyLimit, SHAKEN_SP } from '../units.ts';

const RULING = 'campaign-draft/rally';
const MOST_SP = 8;

interface Attempt {
  readonly full: number;
  readonly sp: number;
  readonly leader: boolean;
  readonly passes: number;
}

function answerFor({ full, sp, leader, passes }: Attempt, after: number): string {
  if (sp === full) return `The unit is at its full ${full} SP, with nothing to regain.`;
  if (sp === rallyLimit(sp, full))
    return `The unit stays at ${sp} SP, because the first SP lost never comes back.`;
  if (!leader) return `Without a leader attached the unit cannot rally, and stays at ${sp} SP.`;
  if (!passes) return `With no test passed, the unit stays at ${sp} SP.`;
  return `The unit rallies from ${sp} to ${after} SP${after === full - 1 ? ', and can go no higher this battle' : ''}.`;
}

function stepsFor({ full, sp, leader, passes }: Attempt, after: number): Step[] {
  if (sp === full)
    return [{ text: 'A rally restores lost SP, and this unit has lost none.', ruling: RULING }];
  const steps: Step[] = [
    {
      text: `The first SP lost is gone for the battle, so the limit is ${full} − 1 = ${full - 1} SP.`,
      ruling: RULING,
    },
  ];
  if (!leader) return [...steps, { text: 'A rally needs a leader attached to the unit.', ruling: RULING }];
  steps.push(
    {
      text: `Each pass restores 1 SP, up to that limit. With ${plural(passes, 'pass', 'passes')}, the unit regains ${after - sp} SP.`,
      ruling: RULING,
    },
    {
      text: 'The draft gives neither the roll for the test nor how often a unit may try, so there are no odds to show.',
      basis: 'open',
      ruling: RULING,
    },
  );
  if (sp === SHAKEN_SP) {
    const text =
      after > sp ? 'Above 1 SP, the unit is no longer shaken.' : 'At 1 SP, the unit is still shaken.';
    steps.push({ text, ruling: RULING, ...((after > sp || full === 2) && { basis: 'inferred' }) });
  }
  return steps;
}

export default defineWidget({
  id: 'rally',
  title: 'How far can it rally?',
  inputs: {
    full: stepper({ label: 'Full strength', min: 2, max: MOST_SP, suffix: 'SP' }),
    sp: stepper({ label: 'Strength now', min: 1, max: MOST_SP, suffix: 'SP' }),
    passes: stepper({ label: 'Rally tests passed', min: 0, max: MOST_SP - 1 }),
    leader: toggle({ label: 'A leader is attached' }),
  },
  adjust: ({ full }) => ({ sp: { max: full } }),
  examples: [
    {
      label: 'At 1 of 4',
      values: { full: 4, sp: 1, passes: 1, leader: true },
      expect: { after: 2, limit: 3 },
    },
    { label: 'At 2 of 4', values: { sp: 2 }, expect: { after: 3 } },
    { label: 'At 3 of 4', values: { sp: 3 }, expect: { after: 3, 'rival-after': 4 } },
  ],
  solve(attempt) {
    const { full, sp, leader } = attempt;
    const passes = leader ? attempt.passes : 0;
    const limit = rallyLimit(sp, full);
    const after = afterRally(sp, limit, passes);
    const rival = afterRally(sp, full, passes);
    const turns = Array.from({ length: passes + 1 }, (_, passed) => {
      const value = afterRally(sp, limit, passed);
      const tags: Tag[] = [];
      if (passed)
        tags.push(sp + passed > limit ? { text: 'No gain', tone: 'muted' } : { text: '+1 SP', tone: 'good' });
      if (value === SHAKEN_SP) tags.push({ text: 'Shaken', tone: 'bad' });
      return { label: passed ? `Pass ${passed}` : 'Now', value, tags };
    });

    return {
      answer: answerFor(attempt, after),
      tone: after > sp ? 'good' : sp === full ? 'neutral' : 'bad',
      figures: [
        { name: 'after', label: 'SP afterwards', value: after, rival },
        { name: 'limit', label: 'Most it can reach', value: limit, rival: full },
      ],
      diagrams: [{ kind: 'turns', title: `Strength, out of ${full} SP`, max: full, turns }],
      steps: stepsFor(attempt, after),
      rival: {
        ruling: 'The first loss is permanent',
        reading: 'Every SP can be regained',
        worth:
          rival > after
            ? `The rival reading would bring the unit back to its full ${full} SP.`
            : 'The readings agree so far. They part only over the last SP.',
      },
    };
  },
});
