/** The FAQ's exceptions to the clause: kinds of ability that act outside the shoot action. */
import type { Kind } from './abilities.ts';

export const GENERATORS: Kind = {
  name: 'Action generators',
  isBlocked: false,
  why: 'it supplies the shoot action and does nothing inside it',
  ruling: 'pirates-csg/broadsides-action-generators',
  abilities: {
    captain: 'Captain ability',
    'extra-action': 'Extra action',
    'same-action-twice': 'Same action twice',
    'two-actions': 'Two actions',
    'dry-powder': 'Dry Powder',
  },
};

export const PREVENTIVE_CANCELLERS: Kind = {
  name: 'Cancelling beforehand',
  isBlocked: false,
  why: 'it cancels the keyword before the shoot action, so there is no broadside',
  ruling: 'pirates-csg/broadsides-ability-cancellers',
  abilities: {
    lenoir: 'Monsieur LeNoir',
    lawrence: 'Lawrence',
    preventive: 'Another preventive canceller',
    'stinkpot-before': 'Stinkpot Specialist, beforehand',
  },
};

export const PREVENTERS: Kind = {
  name: 'Preventing the shoot action',
  isBlocked: false,
  why: 'it forbids the shoot action against that target, so the keyword never activates',
  ruling: 'pirates-csg/broadsides-shoot-prevention',
  abilities: {
    'nubian-prince': 'Nubian Prince',
    'desert-wind': 'Desert Wind',
    tripoli: 'Tripoli',
    's-immunity': 'Protection from ships within S',
    'wet-gunpowder': 'Wet Gunpowder',
  },
};

const SEPARATE_ACTIONS: Kind = {
  name: 'Separate actions',
  isBlocked: false,
  why: 'a Marine shoots in an action of its own, and adds nothing to the broadside',
  ruling: 'pirates-csg/broadsides-marines',
  abilities: { marine: 'Marine' },
};

const LASTING_EFFECTS: Kind = {
  name: 'Lasting effects',
  isBlocked: false,
  why: 'his cannons are already part of the ship, and count for the roll and the hits',
  ruling: 'pirates-csg/broadsides-carbon-charlie',
  abilities: { 'carbon-charlie': 'Carbon Charlie' },
};

export const ALLOWED_KINDS = [
  GENERATORS,
  PREVENTIVE_CANCELLERS,
  PREVENTERS,
  SEPARATE_ACTIONS,
  LASTING_EFFECTS,
];
