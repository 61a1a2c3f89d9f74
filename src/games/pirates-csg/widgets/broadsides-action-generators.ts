import { choice, defineWidget, toggle } from '../../../core/widgets/index.ts';
import { abilitiesOf, abilityNamed, CLAUSE } from '../abilities.ts';
import { GENERATORS } from '../allowed-abilities.ts';
import { actionTimeline, MOMENTS } from '../timeline.ts';

const { ruling } = GENERATORS;
const ABILITIES = abilitiesOf(GENERATORS);

export default defineWidget({
  id: 'broadsides-action-generators',
  title: 'Can this action be a broadside?',
  inputs: {
    ability: choice({ label: 'The shoot action comes from', options: ABILITIES }),
    bonus: toggle({ label: 'She also has +1 for a captain' }),
    moment: choice({ label: 'Moment', options: MOMENTS, hidden: true }),
  },
  examples: [
    {
      label: 'Captain',
      values: { ability: 'captain', bonus: false, moment: 'before' },
      expect: { allowed: 'Yes', clause: 'Not in force' },
    },
    { label: 'Dry Powder', values: { ability: 'dry-powder' }, expect: { allowed: 'Yes' } },
    {
      label: 'With a +1',
      values: { bonus: true, moment: 'during' },
      expect: { bonus: 'Blocked', clause: 'In force' },
    },
  ],
  solve({ ability, bonus, moment }) {
    const { label } = abilityNamed(ability, ABILITIES);
    const stage = (at: typeof moment): { current: boolean; set: { moment: typeof moment } } => ({
      current: at === moment,
      set: { moment: at },
    });
    return {
      answer: `Yes: “${label}” only supplies the shoot action, so it works${bonus ? '; the +1 does not' : ''}.`,
      tone: 'good',
      figures: [
        { name: 'allowed', label: 'Can supply a broadside', value: 'Yes', rival: 'No' },
        {
          name: 'clause',
          label: `The clause ${moment} the action`,
          value: moment === 'during' ? 'In force' : 'Not in force',
        },
        ...(bonus ? [{ name: 'bonus', label: 'The +1', value: 'Blocked' }] : []),
      ],
      steps: [
        { text: `“${label}” gives the ship a shoot action, and its work ends there.`, ruling },
        {
          text: 'She may use that action for a broadside if she has the range and the lines of fire.',
          ruling: 'pirates-csg/broadsides-requirements',
        },
        {
          text: bonus
            ? 'The +1 would change the roll, inside the action, so the clause blocks it.'
            : 'The clause covers only the action itself, so it finds nothing to block.',
          ruling: CLAUSE,
        },
      ],
      rival: {
        ruling: 'Supplying an action is outside it',
        reading: 'The clause blocks that too',
        worth: 'She would lose the option of a broadside in that action.',
      },
      board: [
        actionTimeline({
          caption: 'Tap a stage to see whether the clause holds then.',
          hasBroadside: true,
          stages: {
            before: { ...stage('before'), tags: [{ text: `${label}: works`, tone: 'good' }] },
            during: { ...stage('during'), tags: bonus ? [{ text: 'The +1: blocked', tone: 'bad' }] : [] },
            after: stage('after'),
          },
        }),
      ],
    };
  },
});
