import { choice, defineWidget, type Stage, type Step } from '../../../core/widgets/index.ts';

const ruling = 'war-at-sea/rules-supplement';
const PHASES = [
  'Initiative',
  'Sea Movement',
  'Air Mission',
  'Air Defense',
  'Air Attack',
  'Surface Attack',
  'Torpedo Attack',
  'Air Return',
  'End of Turn',
] as const;
const TORPEDO_PHASE = { rulebook: 'Torpedo Attack', supplement: 'Surface Attack' } as const;

const OTHER_CHANGES: Step[] = [
  {
    text: 'Fighters take a penalty when they strafe. The FAQ does not say how large.',
    basis: 'open',
    ruling,
  },
  { text: 'Submarines can be harassed. The FAQ does not say how, or when.', basis: 'open', ruling },
];

export default defineWidget({
  id: 'rules-supplement',
  title: 'When do surface torpedoes fire?',
  inputs: {
    rules: choice({
      label: 'Rules in play',
      options: [
        { value: 'supplement', label: 'With the supplement' },
        { value: 'rulebook', label: 'Rulebook alone' },
      ],
    }),
  },
  examples: [
    {
      label: 'After the supplement',
      values: { rules: 'supplement' },
      expect: { phase: 'Surface Attack', 'rival-phase': 'Torpedo Attack' },
    },
    { label: 'Before it', values: { rules: 'rulebook' }, expect: { phase: 'Torpedo Attack' } },
  ],
  solve({ rules }) {
    const revised = rules === 'supplement';
    const other = revised ? 'rulebook' : 'supplement';
    const stage = (label: string): Stage<{ rules: typeof rules }> => {
      if (label === TORPEDO_PHASE[rules])
        return {
          label,
          current: true,
          tags: [{ text: 'Surface torpedoes fire', tone: 'accent' }],
          set: { rules },
        };
      if (label === TORPEDO_PHASE[other])
        return {
          label,
          tags: [{ text: `Here ${revised ? 'before' : 'with'} the supplement`, tone: 'muted' }],
          set: { rules: other },
        };
      return revised && label === 'Air Attack'
        ? { label, tags: [{ text: 'Strafing penalty', tone: 'warn' }] }
        : { label };
    };
    const [now, otherwise] = revised ? ['Yes', 'No'] : ['No', 'Yes'];
    const names = { supplement: 'Supplement', rulebook: 'Rulebook' };
    const summaries = { supplement: 'As revised', rulebook: 'As first printed' };
    return {
      answer: revised
        ? 'With the supplement, surface torpedoes fire in the Surface Attack phase.'
        : 'Without the supplement, we infer that surface torpedoes fire in the Torpedo Attack phase.',
      tone: 'neutral',
      figures: [
        {
          name: 'phase',
          label: 'Surface torpedoes',
          value: TORPEDO_PHASE[rules],
          rival: TORPEDO_PHASE[other],
        },
        { name: 'strafing', label: 'New strafing penalty', value: now, rival: otherwise },
        { name: 'harassing', label: 'Harassing submarines', value: now, rival: otherwise },
      ],
      steps: [
        {
          text: 'By the rulebook alone, surface torpedoes wait for the Torpedo Attack phase.',
          basis: 'inferred',
          ruling,
        },
        {
          text: `The supplement ${revised ? 'moves' : 'would move'} them to the Surface Attack phase.`,
          ruling,
        },
        ...(revised ? OTHER_CHANGES : []),
      ],
      rival: {
        headings: [names[rules], names[other]],
        ruling: summaries[rules],
        reading: summaries[other],
        worth: 'In the assumed order, the supplement brings surface torpedoes forward by one phase.',
      },
      diagrams: [
        {
          kind: 'timeline',
          title: 'The turn',
          caption:
            'Tap Surface Attack or Torpedo Attack to switch rules. The order of phases, and the phase for strafing, are assumed: the FAQ gives neither.',
          stages: PHASES.map(stage),
        },
      ],
    };
  },
});
