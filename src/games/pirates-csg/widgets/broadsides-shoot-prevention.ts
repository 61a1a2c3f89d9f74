import { choice, defineWidget } from '../../../core/widgets/index.ts';
import { abilitiesOf, abilityNamed, CLAUSE } from '../abilities.ts';
import { PREVENTERS } from '../allowed-abilities.ts';
import { DEFENCES } from '../blocked-abilities.ts';
import { actionTimeline } from '../timeline.ts';

const { ruling } = PREVENTERS;
const ABILITIES = abilitiesOf(PREVENTERS, DEFENCES);

export default defineWidget({
  id: 'broadsides-shoot-prevention',
  title: 'Does this stop the broadside?',
  inputs: { ability: choice({ label: 'Ability in her way', options: ABILITIES }) },
  examples: [
    {
      label: 'Nubian Prince',
      values: { ability: 'nubian-prince' },
      expect: { attack: 'Prevented', status: 'Applies' },
    },
    { label: 'Wet Gunpowder', values: { ability: 'wet-gunpowder' }, expect: { attack: 'Prevented' } },
    {
      label: 'A defence',
      values: { ability: 'ignore-first-hit' },
      expect: { attack: 'Goes ahead', status: 'Ignored' },
    },
  ],
  solve({ ability }) {
    const { label, kind } = abilityNamed(ability, ABILITIES);
    const prevents = kind === PREVENTERS;
    return {
      answer: prevents
        ? `Yes: “${label}” rules out the shoot action, so there is no broadside${ability === 'wet-gunpowder' ? '' : ' at that target'}.`
        : `No: the broadside goes ahead, and “${label}” is switched off for it.`,
      tone: prevents ? 'good' : 'bad',
      figures: [
        {
          name: 'attack',
          label: 'The attack',
          value: prevents ? 'Prevented' : 'Goes ahead',
          rival: 'Goes ahead',
        },
        {
          name: 'status',
          label: 'The ability',
          value: prevents ? 'Applies' : 'Ignored',
          rival: prevents ? 'Ignored' : 'Applies',
        },
      ],
      steps: prevents
        ? [
            {
              text:
                ability === 'wet-gunpowder'
                  ? 'Wet Gunpowder prevents the shoot action.'
                  : 'No ship within S may shoot at this target, and a broadside is fired from within S.',
              ruling,
            },
            {
              text: 'With no shoot action against the target, the keyword never activates, and neither does its clause.',
              ruling,
            },
          ]
        : [
            { text: 'This defence does not forbid the shoot action, so the keyword activates.', ruling },
            { text: 'The clause then shuts out every other ability, the target’s included.', ruling: CLAUSE },
          ],
      rival: prevents
        ? {
            ruling: 'It acts before the clause',
            reading: 'The clause switches it off',
            worth: 'The target would face a broadside that may not be fired.',
          }
        : {
            ruling: 'The clause binds both sides',
            reading: 'It binds only the attacker',
            worth: 'The target would keep a defence that it should lose for this action.',
          },
      board: [
        actionTimeline({
          caption: 'Tap the first or second stage to try an ability that acts then.',
          hasBroadside: !prevents,
          stages: {
            before: {
              current: prevents,
              set: { ability: prevents ? ability : 'nubian-prince' },
              tags: prevents ? [{ text: `${label}: applies`, tone: 'good' }] : [],
            },
            during: {
              current: !prevents,
              set: { ability: prevents ? 'ignore-first-hit' : ability },
              tags: prevents ? [] : [{ text: `${label}: ignored`, tone: 'bad' }],
            },
          },
        }),
      ],
    };
  },
});
