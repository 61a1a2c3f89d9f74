import { formatChance, fraction, type Fraction } from '../../../core/dice/index.ts';
import {
  chance,
  choice,
  defineWidget,
  dice,
  plural,
  stepper,
  type Step,
  type Tag,
} from '../../../core/widgets/index.ts';
import { scoringInputs, USUAL_SCORING } from '../inputs.ts';
import { markedSuccesses } from '../report.ts';
import { attackOdds, SIDES, totalSuccesses } from '../rules.ts';

const ruling = 'war-at-sea/aborted-fighters';
const POOL = { sides: SIDES, minItems: 1, maxItems: 20 };

interface Attack {
  readonly name: string;
  readonly aborts: boolean;
  readonly odds: Fraction;
  readonly step: Step;
}

function aborted(own: boolean, enemy: boolean): keyof typeof ANSWERS {
  return own ? (enemy ? 'Both' : 'Yours') : enemy ? 'The enemy’s' : 'Neither';
}

const ANSWERS = {
  Both: 'The fighters abort each other, and both keep Escort or any other special ability until the phase ends.',
  Yours: 'Only your fighter is aborted, and it keeps its attack and special abilities until the phase ends.',
  'The enemy’s':
    'Only the enemy fighter is aborted, and it keeps its attack and special abilities until the phase ends.',
  Neither: 'Neither fighter is aborted.',
};

export default defineWidget({
  id: 'aborted-fighters',
  title: 'Two fighters attack each other',
  inputs: {
    ownRoll: dice({ label: 'Your fighter’s roll', ...POOL }),
    enemyRoll: dice({ label: 'Enemy fighter’s roll', ...POOL }),
    ownArmor: stepper({ label: 'Your armor', min: 1, max: 20 }),
    enemyArmor: stepper({ label: 'Enemy armor', min: 1, max: 20 }),
    first: choice({
      label: 'Who rolls first',
      options: [
        { value: 'own', label: 'You' },
        { value: 'enemy', label: 'The enemy' },
      ],
    }),
    ...scoringInputs(),
  },
  adjust: ({ single }) => ({ double: { min: single } }),
  examples: [
    {
      label: 'Both abort',
      values: {
        ownRoll: [6, 5, 4, 4, 2, 1],
        enemyRoll: [6, 6, 5, 3, 2, 2],
        ownArmor: 5,
        enemyArmor: 5,
        first: 'enemy',
        ...USUAL_SCORING,
      },
      expect: { aborted: 'Both', 'rival-aborted': 'Yours' },
    },
    {
      label: 'You roll first',
      values: { first: 'own' },
      expect: { aborted: 'Both', 'rival-aborted': 'The enemy’s' },
    },
    {
      label: 'You miss',
      values: { ownRoll: [5, 4, 3, 3, 2, 1] },
      expect: { aborted: 'Yours', 'rival-aborted': 'Yours' },
    },
  ],
  solve({ ownRoll, enemyRoll, ownArmor, enemyArmor, first, ...scoring }) {
    const attack = (name: string, roll: readonly number[], armor: number): Attack => {
      const successes = totalSuccesses(roll, scoring);
      const aborts = successes >= armor;
      const text = `${name} scores ${plural(successes, 'success', 'successes')} against armor ${armor}: ${aborts ? 'an' : 'no'} abort.`;
      return {
        name,
        aborts,
        odds: attackOdds(roll.length, scoring).atLeast(armor),
        step: { text, basis: 'assumed', ruling, dice: markedSuccesses(roll, scoring) },
      };
    };
    const yours = attack('Your fighter', ownRoll, enemyArmor);
    const theirs = attack('The enemy fighter', enemyRoll, ownArmor);
    const [opener, reply] = first === 'own' ? [yours, theirs] : [theirs, yours];
    const outcome = aborted(theirs.aborts, yours.aborts);
    const inTurn = opener.aborts ? aborted(opener === theirs, opener === yours) : outcome;
    const both = opener.odds.times(reply.odds);
    const replyInTurn = reply.odds.minus(both);
    const result = ({ aborts }: Attack): Tag =>
      aborts ? { text: 'Aborts its target', tone: 'warn' } : { text: 'No abort', tone: 'muted' };
    const replier = reply.name.toLowerCase();

    return {
      answer: ANSWERS[outcome],
      tone: 'neutral',
      figures: [
        { name: 'aborted', label: 'Fighters aborted', value: outcome, rival: inTurn },
        {
          name: 'bothChance',
          label: 'Chance that both abort',
          value: chance(both),
          rival: chance(fraction(0, 1)),
        },
        {
          name: 'replyChance',
          label: 'Chance that the second roll aborts',
          value: chance(reply.odds),
          rival: chance(replyInTurn),
        },
      ],
      steps: [
        opener.step,
        {
          text: `The attacks are simultaneous, so ${replier} fires ${opener.aborts ? 'although it is aborted' : 'whatever that roll shows'}.`,
          ruling,
        },
        reply.step,
      ],
      rival: {
        ruling: 'Both fire at once',
        reading: 'One after the other',
        worth: both.numerator
          ? `Taking turns would rob ${replier} of an abort in ${formatChance(both)} of such fights.`
          : 'These fighters cannot both score an abort, so the order could not change who is aborted.',
      },
      odds: [
        {
          title: 'Chance of scoring an abort, before the roll',
          chances: [
            { label: opener.name, chance: opener.odds },
            { label: reply.name, chance: reply.odds },
            { label: `${reply.name}, if it had to wait`, chance: replyInTurn, rival: true },
          ],
        },
      ],
      diagrams: [
        {
          kind: 'timeline',
          title: 'The Air Defense phase',
          stages: [
            { label: `${opener.name} rolls`, tags: [result(opener)] },
            {
              label: `${reply.name} rolls`,
              ...(opener.aborts && { note: 'It is aborted, but still fires.' }),
              tags: [result(reply)],
            },
            { label: 'The phase ends', note: `Aborted: ${outcome.toLowerCase()}.` },
          ],
          span: { from: 0, to: 1, label: 'Both keep their attacks and abilities' },
        },
      ],
    };
  },
});
