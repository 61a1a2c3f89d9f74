import { describe, expect, test } from 'vitest';
import activation from '../../src/games/campaign-draft/widgets/artillery-activation.ts';
import support from '../../src/games/campaign-draft/widgets/artillery-support.ts';
import bombardment from '../../src/games/campaign-draft/widgets/bombardment.ts';
import states from '../../src/games/campaign-draft/widgets/disordered-and-shaken.ts';
import rally from '../../src/games/campaign-draft/widgets/rally.ts';
import retire from '../../src/games/campaign-draft/widgets/retire-and-retreat.ts';
import type { Grid, Widget } from '../../src/core/widgets/index.ts';
import { check, solveQuery } from '../widgets/harness.ts';

const grids = (widget: Widget, query: string) => solveQuery(widget, query).board as Grid[];
const bases = (widget: Widget, query: string) => solveQuery(widget, query).steps.map(({ basis }) => basis);

describe('artillery-support', () => {
  test('only the dice beside the target join a ranged attack', () => {
    check(support, '?shares=3,1,0&target=B&friend=5', { attack: 6, left: 3 });
    check(support, '?shares=3,1,0&target=C&friend=5', { attack: 5, left: 4 });
  });

  test('more dice than the rating are refused', () => {
    check(support, '?rating=2&shares=3,1,0', { excess: 2 });
  });

  test('a tap places a die only while one is in hand', () => {
    expect(grids(support, '?rating=5')[0]?.cells[0]?.[2]?.set).toMatchObject({ shares: [3, 1, 1] });
    expect(grids(support, '?rating=4')[0]?.cells[0]?.[2]?.set).toBeUndefined();
    expect(grids(support, '?rating=4')[0]?.cells[1]?.[0]?.set).toMatchObject({ shares: [2, 1, 0] });
  });

  test('dice that nobody uses are left open', () => {
    check(support, '?attackType=none', { attack: 0, left: 4 });
    expect(bases(support, '?attackType=none')).toContain('open');
  });
});

describe('artillery-activation', () => {
  test.each([
    ['move', 'Yes', 'Yes', 'Unsettled'],
    ['fire', 'Yes', 'Yes', 'No'],
    ['move-fire', 'Yes', 'No', 'No'],
    ['fire-move', 'Yes', 'No', 'No'],
  ])('%s is %s for horse, %s for foot and %s after firing', (orders, horse, foot, again) => {
    check(activation, `?type=horse&orders=${orders}`, { allowed: horse });
    check(activation, `?type=foot&orders=${orders}`, { allowed: foot });
    check(activation, `?type=horse&orders=${orders}&fired=1`, { allowed: again });
    check(activation, `?type=foot&orders=${orders}&fired=1`, { allowed: again });
  });
});

describe('bombardment', () => {
  test('the target saves with 2 fewer dice, and with all of them against support', () => {
    check(bombardment, '?defense=6', { defense: 4, 'rival-defense': 6 });
  });

  test('the floor of 0 dice is marked as inferred only when it is needed', () => {
    check(bombardment, '?defense=1', { defense: 0 });
    expect(bases(bombardment, '?defense=1')).toContain('inferred');
    expect(bases(bombardment, '?defense=2')).not.toContain('inferred');
  });
});

describe('disordered-and-shaken', () => {
  test('Morale 5, in both states and under bombardment, saves with 1 die', () => {
    check(states, '?morale=5&disordered=1&shaken=1&bombarded=1', { defense: 1 });
  });

  test('a bombardment leaves attack dice alone', () => {
    check(states, '?attack=4&morale=5&disordered=0&shaken=0&bombarded=1', { attack: 4, defense: 3 });
  });

  test('no pool goes below 0', () => {
    check(states, '?attack=1&morale=1', { attack: 0, defense: 0 });
    expect(bases(states, '?attack=1&morale=1')).toContain('inferred');
  });
});

describe('rally', () => {
  test.each([
    [1, 2],
    [2, 3],
    [3, 3],
    [4, 4],
  ])('a pass takes a 4 SP unit from %i to %i', (sp, after) => {
    check(rally, `?full=4&sp=${sp}&passes=1`, { after });
  });

  test('no number of passes restores the first loss', () => {
    check(rally, '?full=4&sp=1&passes=7', { after: 3, 'rival-after': 4 });
    check(rally, '?full=2&sp=1&passes=1', { after: 1 });
  });

  test('nothing is regained without a leader or a pass', () => {
    check(rally, '?leader=0', { after: 1 });
    check(rally, '?passes=0', { after: 1 });
  });
});

describe('retire-and-retreat', () => {
  test('both end on one square, and only a retreat turns the unit', () => {
    const ends = grids(retire, '?attacker=east&facing=south').map(({ pieces }) => pieces.at(-1));
    expect(ends).toMatchObject([
      { x: 0, y: 1, facing: 180 },
      { x: 0, y: 1, facing: 270 },
    ]);
  });

  test('a blocked square and a diagonal attack are left open', () => {
    check(retire, '?blocked=1', { moves: 'Unsettled' });
    check(retire, '?attacker=north-west', { moves: 'South-east' });
    expect(bases(retire, '?attacker=north-west')).toContain('open');
  });
});
