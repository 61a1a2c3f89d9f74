import { choice } from '../../core/widgets/index.ts';

interface Card {
  readonly name: string;
  /** The attack that an action buys. Left out where the source does not quote the card. */
  readonly attack?: string;
  /** The attack that the card expressly gives an entangled ship. */
  readonly entangledAttack?: string;
  readonly extraDice: number;
}

const CARD_IDS = [
  'rolling-broadsides',
  'heavy-musket-volley',
  'elan',
  'small-arms',
  'fire-as-she-bears',
] as const;

export type CardId = (typeof CARD_IDS)[number];

/** The initiative cards that allow an attack in the Movement phase. */
export const CARDS: Readonly<Record<CardId, Card>> = {
  'rolling-broadsides': { name: 'Rolling Broadsides', attack: 'an attack', extraDice: 0 },
  'heavy-musket-volley': {
    name: 'Heavy Musket Volley',
    attack: 'a Partial Fire attack that causes no Damage or critical hits',
    extraDice: 0,
  },
  elan: {
    name: 'Elan',
    attack: 'a Partial Fire attack with one more die',
    entangledAttack: 'a Close Combat attack with one more die',
    extraDice: 1,
  },
  'small-arms': { name: 'Small Arms', extraDice: 0 },
  'fire-as-she-bears': { name: 'Fire as She Bears', extraDice: 0 },
};

export const CARD_OPTIONS = CARD_IDS.map((value) => ({ value, label: CARDS[value].name }));

export const initiativeCard = choice({ label: 'Initiative card', options: CARD_OPTIONS });

export type Permission = 'Yes' | 'No' | 'Unsettled';

/** A card lifts the limit on an entangled ship's actions only by saying so. */
export function mayUseCard(id: CardId, isEntangled: boolean): Permission {
  const { attack, entangledAttack } = CARDS[id];
  if (!isEntangled || entangledAttack) return 'Yes';
  return attack ? 'No' : 'Unsettled';
}
