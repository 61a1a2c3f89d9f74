import {
  choice,
  defineWidget,
  toggle,
  type Stage,
  type Step,
  type Tag,
  type Tone,
} from '../../../core/widgets/index.ts';
import { fitsOneActivation, type Artillery, type Order } from '../units.ts';

const RULING = 'campaign-draft/artillery-activation';

const TYPES = [
  { value: 'horse', label: 'Horse' },
  { value: 'foot', label: 'Foot' },
] as const;

const PLANS = [
  { value: 'move', label: 'Move only' },
  { value: 'fire', label: 'Fire only' },
  { value: 'move-fire', label: 'Move, then fire' },
  { value: 'fire-move', label: 'Fire, then move' },
] as const;

type Verdict = 'Yes' | 'No' | 'Unsettled';
const TONES: Record<Verdict, Tone> = { Yes: 'good', No: 'bad', Unsettled: 'warn' };
const TAGS: Record<Verdict, string> = { Yes: 'Allowed', No: 'Not allowed', Unsettled: 'Unsettled' };

const ordersIn = (plan: string): Order[] => plan.split('-') as Order[];

function verdictOn(type: Artillery, orders: readonly Order[], fired: boolean): Verdict {
  if (!fitsOneActivation(type, orders) || (fired && orders.includes('fire'))) return 'No';
  return fired ? 'Unsettled' : 'Yes';
}

function answerFor(type: Artillery, orders: readonly Order[], fired: boolean): string {
  if (fired && orders.includes('fire')) return 'No: artillery is activated to fire only once a turn.';
  if (fired) return 'The draft does not say whether artillery that has fired may be activated again to move.';
  if (!fitsOneActivation(type, orders))
    return 'No: foot artillery may move or fire in one activation, but not both.';
  return `Yes: ${type} artillery may ${orders.join(' and then ')} in this activation.`;
}

export default defineWidget({
  id: 'artillery-activation',
  title: 'May the artillery do that?',
  inputs: {
    type: choice({ label: 'Artillery', options: TYPES, hidden: true }),
    orders: choice({ label: 'Orders', options: PLANS, hidden: true }),
    fired: toggle({ label: 'Already activated to fire this turn', hint: 'To support or to bombard.' }),
  },
  examples: [
    {
      label: 'Horse',
      values: { type: 'horse', orders: 'move-fire', fired: false },
      expect: { allowed: 'Yes' },
    },
    { label: 'Foot', values: { type: 'foot' }, expect: { allowed: 'No' } },
    { label: 'Firing twice', values: { orders: 'fire', fired: true }, expect: { allowed: 'No' } },
  ],
  solve({ type, orders: plan, fired }) {
    const orders = ordersIn(plan);
    const verdict = verdictOn(type, orders, fired);
    const stages = orders.map((order, index): Stage<never> => {
      // Where the type allows both orders, each stands or falls by itself.
      const own = verdictOn(type, type === 'horse' ? [order] : orders.slice(0, index + 1), fired);
      const tag: Tag = { text: TAGS[own], tone: TONES[own] };
      return { label: order === 'move' ? 'Move' : 'Fire', note: 'In this activation', tags: [tag] };
    });
    const steps: Step[] = [
      {
        text:
          type === 'horse'
            ? 'Horse artillery may both move and fire in one activation, in either order.'
            : 'Foot artillery either moves or fires in one activation.',
        ruling: RULING,
      },
    ];
    if (orders.includes('fire')) {
      const text = `It is activated to fire only once a turn, and ${fired ? 'has already had that activation' : 'has not fired yet'}.`;
      steps.push(
        { text, ruling: RULING },
        { text: 'Support and bombardment both count as firing.', basis: 'inferred', ruling: RULING },
      );
    }
    if (fired && orders.includes('move')) {
      steps.push({
        text: 'The limit speaks only of firing, and not of a second activation just to move.',
        basis: 'open',
        ruling: RULING,
      });
    }

    return {
      answer: answerFor(type, orders, fired),
      tone: TONES[verdict],
      figures: [{ name: 'allowed', label: 'Allowed', value: verdict }],
      steps,
      board: [
        {
          kind: 'table',
          title: 'In one activation',
          caption: 'Tap the type of artillery and the orders that you mean to give.',
          head: ['Orders', ...TYPES.map(({ label }) => label)],
          rows: PLANS.map((row) => [
            row.label,
            ...TYPES.map(({ value }) => {
              const text = verdictOn(value, ordersIn(row.value), fired);
              return {
                text,
                tone: TONES[text],
                current: value === type && row.value === plan,
                set: { type: value, orders: row.value },
              };
            }),
          ]),
        },
      ],
      diagrams: [
        {
          kind: 'timeline',
          title: `The ${type} artillery’s turn`,
          stages: [...(fired ? [{ label: 'Fire', note: 'In an earlier activation' }] : []), ...stages],
        },
      ],
    };
  },
});
