/** The kinds of ability that act within the shoot action, where the clause shuts them out. */
import { CLAUSE, type Kind } from './abilities.ts';

export const ROLL_MODIFIERS: Kind = {
  name: 'Roll modifiers',
  isBlocked: true,
  why: 'nothing may be added to the broadside’s die',
  ruling: CLAUSE,
  abilities: {
    'captain-bonus': '+1 for having a captain',
    'target-bonus': '+1 against a kind of ship',
    'friendly-bonus': '+1 for friends within S',
    'ship-bonus': '+1 for a kind of ship',
  },
};

const RANGE_MODIFIERS: Kind = {
  name: 'Range modifiers',
  isBlocked: true,
  why: 'every cannon stays at S-range',
  ruling: 'pirates-csg/broadsides-requirements',
  abilities: { 'double-range': 'Doubled cannon range', 'l-range': 'Cannons that gain L-range' },
};

const LINE_OF_FIRE: Kind = {
  name: 'Changes to line of fire',
  isBlocked: true,
  why: 'each cannon needs a clear line without its help',
  ruling: 'pirates-csg/broadsides-requirements',
  abilities: { junk: 'Junk keyword', 'fire-past-ships': 'Firing past other ships' },
};

const REROLLS: Kind = {
  name: 'Re-rolls and second rolls',
  isBlocked: true,
  why: 'the die is rolled once, and that roll stands',
  ruling: CLAUSE,
  abilities: { 're-roll': 'A re-roll of any die', cannoneer: 'Cannoneer' },
};

const HIT_EFFECTS: Kind = {
  name: 'Effects of a hit',
  isBlocked: true,
  why: 'the broadside’s hits carry no added effect',
  ruling: CLAUSE,
  abilities: {
    'two-masts': 'A hit takes two masts',
    'crew-or-cargo': 'A hit takes crew or cargo',
    'choose-mast': 'Picking which mast goes',
  },
};

const PENALTIES: Kind = {
  name: 'Penalties for a miss or a given roll',
  isBlocked: true,
  why: 'the clause shuts out harmful abilities too, so there is no penalty',
  ruling: CLAUSE,
  abilities: { 'mast-on-one': 'Losing a mast on a roll of 1' },
};

const LOST_MASTS: Kind = {
  name: 'Firing from lost masts',
  isBlocked: true,
  why: 'an eliminated mast takes no part in a broadside',
  ruling: 'pirates-csg/broadsides-lost-masts',
  abilities: { 'lost-masts': 'Firing from eliminated masts' },
};

export const ONE_CANNON: Kind = {
  name: 'Abilities of one cannon',
  isBlocked: true,
  why: 'no single cannon may be replaced or altered in a broadside',
  ruling: CLAUSE,
  abilities: {
    chainshot: 'Chainshot Specialist',
    firepot: 'Firepot Specialist',
    smokepot: 'Smokepot Specialist',
    'stinkpot-during': 'Stinkpot Specialist, mid-action',
  },
};

export const DEFENCES: Kind = {
  name: 'Defences',
  isBlocked: true,
  why: 'this defence lets the shoot action happen, so the clause switches it off',
  ruling: 'pirates-csg/broadsides-shoot-prevention',
  abilities: {
    'ignore-first-hit': 'Ignoring the first hit',
    'l-immunity': 'Immunity to L-range cannons',
    'two-hits': 'Two hits to lose a mast',
    relics: 'Relics',
    'cross-of-coronado': 'Cross of Coronado',
  },
};

export const REACTIVE_CANCELLERS: Kind = {
  name: 'Reactive cancellers',
  isBlocked: true,
  why: 'he reacts once the keyword is active, when the clause already shuts him out',
  ruling: 'pirates-csg/broadsides-ability-cancellers',
  abilities: { 'nemesio-diaz': 'Nemesio Diaz' },
};

const OTHERS: Kind = {
  name: 'Others within the action',
  isBlocked: true,
  why: 'it would act inside the shoot action',
  ruling: CLAUSE,
  abilities: { musketeer: 'Musketeer', 'neptunes-trident': 'Neptune’s Trident' },
};

export const BLOCKED_KINDS = [
  ROLL_MODIFIERS,
  RANGE_MODIFIERS,
  LINE_OF_FIRE,
  REROLLS,
  HIT_EFFECTS,
  PENALTIES,
  LOST_MASTS,
  ONE_CANNON,
  DEFENCES,
  REACTIVE_CANCELLERS,
  OTHERS,
];
