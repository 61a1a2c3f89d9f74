import { describe, expect, test } from 'vitest';
import { abilitiesOf } from '../../src/games/pirates-csg/abilities.ts';
import { ALLOWED_KINDS } from '../../src/games/pirates-csg/allowed-abilities.ts';
import { BLOCKED_KINDS } from '../../src/games/pirates-csg/blocked-abilities.ts';
import cancellers from '../../src/games/pirates-csg/widgets/broadsides-ability-cancellers.ts';
import generators from '../../src/games/pirates-csg/widgets/broadsides-action-generators.ts';
import clause from '../../src/games/pirates-csg/widgets/broadsides-no-other-abilities.ts';
import prevention from '../../src/games/pirates-csg/widgets/broadsides-shoot-prevention.ts';
import { check, solveQuery } from '../widgets/harness.ts';

const GENERATORS = ['captain', 'extra-action', 'same-action-twice', 'two-actions', 'dry-powder'];
const CANCELLERS = ['lenoir', 'lawrence', 'preventive', 'stinkpot-before'];
const PREVENTERS = ['nubian-prince', 'desert-wind', 'tripoli', 's-immunity', 'wet-gunpowder'];
const DEFENCES = ['ignore-first-hit', 'l-immunity', 'two-hits', 'relics', 'cross-of-coronado'];

describe('broadsides-no-other-abilities', () => {
  test('a +1 is blocked, so ranks 2, 3 and 4 hit 1/3 of the time and not 1/2', () => {
    check(clause, '?ability=captain-bonus&ranks=2,3,4', { chance: '1/3', 'rival-chance': '1/2' });
  });

  test('eleven kinds are blocked, and only the exceptions are allowed', () => {
    expect(BLOCKED_KINDS).toHaveLength(11);
    const allowed = abilitiesOf(...BLOCKED_KINDS, ...ALLOWED_KINDS)
      .map(({ value }) => value)
      .filter((value) => solveQuery(clause, `?ability=${value}`).answer.startsWith('Allowed'));
    expect(allowed).toEqual([...GENERATORS, ...CANCELLERS, ...PREVENTERS, 'marine', 'carbon-charlie']);
  });
});

test('every action generator works, and the clause holds only during the action', () => {
  for (const ability of GENERATORS)
    check(generators, `?ability=${ability}&bonus=1`, { allowed: 'Yes', bonus: 'Blocked' });
  check(generators, '?moment=before', { clause: 'Not in force' });
  check(generators, '?moment=during', { clause: 'In force' });
  check(generators, '?moment=after', { clause: 'Not in force' });
});

test('only a canceller that acts beforehand cancels the keyword', () => {
  for (const ability of CANCELLERS) check(cancellers, `?ability=${ability}`, { cancelled: 'Yes' });
  for (const ability of ['nemesio-diaz', 'stinkpot-during'])
    check(cancellers, `?ability=${ability}`, { cancelled: 'No' });
});

test('preventing the shoot action stops a broadside, and other defences are ignored', () => {
  for (const ability of PREVENTERS) check(prevention, `?ability=${ability}`, { attack: 'Prevented' });
  for (const ability of DEFENCES)
    check(prevention, `?ability=${ability}`, { attack: 'Goes ahead', status: 'Ignored' });
});
