import { defineWidget, toggle, type Tag } from '../../../core/widgets/index.ts';
import { fortuneSpender } from '../rerolls.ts';

const RULING = 'oak-and-iron/lucky-fortune-order';

const ANSWERS = {
  Defender: 'The defender forces a re-roll with Lucky, and the attacker cannot spend Fortune on it.',
  Attacker: 'The attacker re-rolls with Fortune, and Lucky cannot be used on the new roll.',
  Nobody: 'Both players pass, so the first roll stands.',
};

const SPENDS: Tag = { text: 'Spends Fortune', tone: 'good' };
const PASSES: Tag = { text: 'Passes', tone: 'muted' };

export default defineWidget({
  id: 'lucky-fortune-order',
  title: 'Who may spend Fortune?',
  inputs: {
    defender: toggle({ label: 'The Lucky defender wants a re-roll' }),
    attacker: toggle({ label: 'The attacker wants a re-roll' }),
  },
  examples: [
    {
      label: 'Both want to',
      values: { defender: true, attacker: true },
      expect: { spender: 'Defender', rerolls: 1, 'rival-rerolls': 2 },
    },
    { label: 'Defender passes', values: { defender: false }, expect: { spender: 'Attacker', rerolls: 1 } },
    {
      label: 'Both pass',
      values: { defender: false, attacker: false },
      expect: { spender: 'Nobody', rerolls: 0 },
    },
  ],
  solve({ defender, attacker }) {
    const spender = fortuneSpender(defender, attacker);
    const isContested = defender && attacker;
    const rerolls = Number(spender !== 'Nobody');
    const shutOut: Tag = attacker
      ? { text: 'Refused', tone: 'bad' }
      : { text: 'No choice left', tone: 'muted' };

    return {
      answer: ANSWERS[spender],
      tone: 'neutral',
      figures: [
        { name: 'spender', label: 'Spends Fortune', value: spender, rival: isContested ? 'Both' : spender },
        {
          name: 'rerolls',
          label: 'Fortune re-rolls',
          value: rerolls,
          rival: Number(defender) + Number(attacker),
        },
      ],
      diagrams: [
        {
          kind: 'timeline',
          title: 'The order of choices',
          caption: 'Tap a player to change their mind.',
          stages: [
            { label: 'The attack is rolled' },
            {
              label: 'Defender',
              note: 'Has first refusal.',
              tags: [defender ? SPENDS : PASSES],
              current: spender === 'Defender',
              set: { defender: !defender },
            },
            {
              label: 'Attacker',
              note: 'Chooses only if the defender passed.',
              tags: [defender ? shutOut : attacker ? SPENDS : PASSES],
              current: spender === 'Attacker',
              set: { attacker: !attacker },
            },
            {
              label: rerolls ? 'The attack is rolled again' : 'The first roll stands',
              note: 'No more Fortune.',
            },
          ],
        },
      ],
      steps: [
        {
          text: `The defender chooses first, and ${defender ? 'spends a Fortune Point on Lucky' : 'passes'}.`,
          ruling: RULING,
        },
        {
          text: defender
            ? 'Only one player may spend Fortune on a roll, so the attacker has no choice to make.'
            : `The attacker may now spend Fortune, and ${attacker ? 'does' : 'passes too'}.`,
          ruling: RULING,
        },
      ],
      rival: {
        ruling: 'One player a roll',
        reading: 'Each player may spend Fortune',
        worth: isContested
          ? 'On the rival reading, one player’s Fortune could undo the other’s.'
          : 'The readings agree unless both players want a re-roll.',
      },
    };
  },
});
