import { choice, defineWidget, type Step } from '../../../core/widgets/index.ts';
import { abilitiesOf, abilityNamed, CLAUSE } from '../abilities.ts';
import { PREVENTIVE_CANCELLERS } from '../allowed-abilities.ts';
import { ONE_CANNON, REACTIVE_CANCELLERS } from '../blocked-abilities.ts';
import { actionTimeline } from '../timeline.ts';

const { ruling } = PREVENTIVE_CANCELLERS;
const ABILITIES = [
  ...abilitiesOf(PREVENTIVE_CANCELLERS, REACTIVE_CANCELLERS),
  abilityNamed('stinkpot-during', abilitiesOf(ONE_CANNON)),
];

export default defineWidget({
  id: 'broadsides-ability-cancellers',
  title: 'Is the canceller in time?',
  inputs: {
    ability: choice({
      label: 'Canceller',
      options: ABILITIES,
    }),
  },
  examples: [
    { label: 'LeNoir', values: { ability: 'lenoir' }, expect: { cancelled: 'Yes' } },
    { label: 'Nemesio Diaz', values: { ability: 'nemesio-diaz' }, expect: { cancelled: 'No' } },
    { label: 'Stinkpot', values: { ability: 'stinkpot-before' }, expect: { cancelled: 'Yes' } },
  ],
  solve({ ability }) {
    const { label, kind } = abilityNamed(ability, ABILITIES);
    const isInTime = !kind.isBlocked;
    const isStinkpot = ability.startsWith('stinkpot');
    const who = isStinkpot
      ? 'the Stinkpot Specialist'
      : ability === 'preventive'
        ? 'a preventive canceller'
        : label;
    const [early, late] = isStinkpot
      ? ['stinkpot-before', 'stinkpot-during']
      : [isInTime ? ability : 'lenoir', 'nemesio-diaz'];
    const steps: Step[] = [
      {
        text: 'The clause belongs to the keyword, which is active only within a shoot action.',
        ruling: CLAUSE,
      },
      {
        text: isInTime
          ? 'Cancelled beforehand, the keyword never activates, so no clause protects it.'
          : `Once the keyword is active, the clause shuts out ${who}.`,
        ruling,
      },
    ];
    if (isStinkpot)
      steps.push({
        text: 'The FAQ lists this Specialist as both blocked and allowed. We read that as blocked within a broadside, but able to cancel it beforehand.',
        ruling,
        basis: 'inferred',
      });

    return {
      answer: isInTime
        ? `Yes: ${who} acts before the shoot action, and cancels Broadsides Attack.`
        : `No: ${who} ${isStinkpot ? 'cannot be used within a broadside' : 'reacts once the clause is in force'}, so the attack goes ahead.`,
      tone: isInTime ? 'good' : 'bad',
      figures: [
        {
          name: 'cancelled',
          label: 'Keyword cancelled',
          value: isInTime ? 'Yes' : 'No',
          ...(!isStinkpot && { rival: isInTime ? 'No' : 'Yes' }),
        },
        { name: 'clause', label: 'The clause', value: isInTime ? 'Never starts' : 'In force' },
      ],
      steps,
      rival: isStinkpot
        ? undefined
        : {
            ruling: 'Timing decides',
            reading: isInTime ? 'The clause stops every canceller' : 'Any canceller will do',
            worth: isInTime
              ? 'The ship would keep a broadside that she should lose.'
              : 'The ship would lose a broadside that she should keep.',
          },
      board: [
        actionTimeline({
          caption: 'Tap the first or second stage to try an ability that acts then.',
          hasBroadside: !isInTime,
          stages: {
            before: {
              current: isInTime,
              set: { ability: early },
              tags: isInTime ? [{ text: `${label}: cancels it`, tone: 'good' }] : [],
            },
            during: {
              current: !isInTime,
              set: { ability: late },
              tags: isInTime ? [] : [{ text: `${label}: blocked`, tone: 'bad' }],
            },
          },
        }),
      ],
    };
  },
});
