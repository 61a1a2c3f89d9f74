import { defineWidget, toggle, type Step } from '../../../core/widgets/index.ts';
import { CARD_OPTIONS, CARDS, initiativeCard, mayUseCard, type CardId } from '../initiative-cards.ts';

const RULING = 'oak-and-iron/entangled-card-actions';
const TONES = { Yes: 'good', No: 'bad', Unsettled: 'warn' } as const;

function answerFor(card: CardId, entangled: boolean): string {
  const { name, attack, entangledAttack } = CARDS[card];
  if (!entangled)
    return `Yes: with ${name}, the ship may spend an action on ${attack ?? 'the card’s attack'}.`;
  if (entangledAttack) return `Yes: ${name} lets an entangled ship spend an action on ${entangledAttack}.`;
  return attack
    ? `No: an entangled ship cannot spend an action on ${name}, only on Cut Free.`
    : `The source does not settle whether an entangled ship can use ${name}.`;
}

function entangledWorking(card: CardId): Step[] {
  const { name, attack, entangledAttack } = CARDS[card];
  const limit = { text: 'The rulebook leaves an entangled ship one action: Cut Free.' };
  const wording = entangledAttack
    ? 'names entangled ships outright, so the card beats the rulebook'
    : 'does not mention entangled ships, and an implied conflict does not lift the limit';
  const test: Step[] = attack
    ? [{ text: `${name} ${wording}.` }]
    : [
        { text: `${name} is neither quoted nor ruled on for entangled ships.`, basis: 'open' },
        { text: 'Read your card: it should work only if it names entangled ships.', basis: 'inferred' },
      ];
  return [limit, ...test, { text: 'Enemy ships entangled with each other can still attack as usual.' }];
}

export default defineWidget({
  id: 'entangled-card-actions',
  title: 'Can this ship use the card?',
  inputs: { card: initiativeCard, entangled: toggle({ label: 'The ship is entangled' }) },
  examples: [
    {
      label: 'Rolling Broadsides',
      fromSource: true,
      values: { card: 'rolling-broadsides', entangled: true },
      expect: { allowed: 'No', 'rival-allowed': 'Yes' },
    },
    { label: 'Volley', fromSource: true, values: { card: 'heavy-musket-volley' }, expect: { allowed: 'No' } },
    { label: 'Elan', fromSource: true, values: { card: 'elan' }, expect: { allowed: 'Yes' } },
  ],
  solve({ card, entangled }) {
    const allowed = mayUseCard(card, entangled);
    const steps: Step[] = entangled
      ? entangledWorking(card)
      : [{ text: 'The ship is not entangled, so it can use the card in the Movement phase as written.' }];
    const worth = {
      Yes: entangled
        ? 'The readings agree, since this card is explicit.'
        : 'The readings agree on a free ship.',
      No: 'The rival reading gives the entangled ship an attack in the Movement phase.',
      Unsettled: 'The rival reading would allow it whether or not the card names entangled ships.',
    };

    return {
      answer: answerFor(card, entangled),
      tone: TONES[allowed],
      figures: [{ name: 'allowed', label: 'May use the card', value: allowed, rival: 'Yes' }],
      steps: steps.map((step) => ({ ...step, ruling: RULING })),
      rival: {
        ruling: 'The card must name entangled ships',
        reading: 'An implied conflict is enough',
        worth: worth[allowed],
      },
      diagrams: [
        {
          kind: 'table',
          title: 'Who can use each card',
          caption: 'Tap a case to work it through.',
          head: ['Card', 'Free', 'Entangled'],
          rows: CARD_OPTIONS.map(({ value, label }) => [
            label,
            ...[false, true].map((state) => ({
              text: mayUseCard(value, state),
              tone: TONES[mayUseCard(value, state)],
              current: value === card && state === entangled,
              set: { card: value, entangled: state },
            })),
          ]),
        },
      ],
    };
  },
});
