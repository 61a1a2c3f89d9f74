import { describe, expect, test } from 'vitest';
import cutFree from '../../src/games/oak-and-iron/widgets/cut-free-immobile.ts';
import cutOff from '../../src/games/oak-and-iron/widgets/cut-off-placement.ts';
import dispatch from '../../src/games/oak-and-iron/widgets/dispatch-ship.ts';
import doughty from '../../src/games/oak-and-iron/widgets/doughty.ts';
import entangled from '../../src/games/oak-and-iron/widgets/entangled-card-actions.ts';
import offTable from '../../src/games/oak-and-iron/widgets/moving-off-table.ts';
import persistent from '../../src/games/oak-and-iron/widgets/persistent.ts';
import shoals from '../../src/games/oak-and-iron/widgets/shoals.ts';
import { check, solveQuery } from '../widgets/harness.ts';

describe('shoals', () => {
  test('ground a Fortitude 3 ship more often with each shoal', () => {
    check(shoals, '?fortitude=3&initiative=a&movement=', { chance: '169/512', 'rival-chance': '0%' });
    check(shoals, '?fortitude=3&initiative=a&movement=b,c', { rolls: 3, chance: '93864121/134217728' });
  });

  test('are checked once a turn each, and not at all if untouched', () => {
    check(shoals, '?initiative=a,b&movement=a,b', { rolls: 2, 'rival-rolls': 2 });
    check(shoals, '?initiative=&movement=', { rolls: 0, chance: '0%' });
  });

  test('follow the assumed number of skulls', () => {
    check(shoals, '?fortitude=2&symbolFaces=2', { chance: '7/16' });
  });
});

describe('an entangled ship', () => {
  test.each([
    ['elan', 'Yes'],
    ['heavy-musket-volley', 'No'],
    ['rolling-broadsides', 'No'],
    ['small-arms', 'Unsettled'],
    ['fire-as-she-bears', 'Unsettled'],
  ])('asking for %s is told %s, while a free ship may use it', (card, allowed) => {
    check(entangled, `?card=${card}&entangled=1`, { allowed });
    check(entangled, `?card=${card}&entangled=0`, { allowed: 'Yes' });
  });

  test('can Cut Free only if nothing stops its move', () => {
    check(cutFree, '?anchored=0&aground=0&blocked=0', { allowed: 'Yes' });
    check(cutFree, '?anchored=1&aground=0&blocked=0', { allowed: 'No' });
    check(cutFree, '?anchored=0&aground=1&blocked=0', { allowed: 'No' });
    check(cutFree, '?anchored=0&aground=0&blocked=1', { allowed: 'No' });
  });
});

describe('a ship at the table’s edge', () => {
  test('leaves once any of its base is over, and adds no strike point', () => {
    check(offTable, '?ship=13:5&ships=3&crippled=0&otherPoints=2', { ships: 3, points: 2 });
    check(offTable, '?ship=14:5&ships=3&crippled=0&otherPoints=2', {
      ships: 2,
      points: 2,
      outOfAction: 'No',
    });
  });

  test('leaves behind its strike point for being crippled', () => {
    check(offTable, '?ship=20:5&ships=1&crippled=1&otherPoints=0', { ships: 0, points: 1 });
  });
});

describe('a Dispatch Ship', () => {
  test('needs both the flagship and the attacker within musket shot', () => {
    check(dispatch, '?dice=4&flagship=8:10&attacker=24:10', { rolled: 5, 'rival-rolled': 4 });
    check(dispatch, '?dice=4&flagship=7:10&attacker=24:10', { rolled: 4 });
    check(dispatch, '?dice=4&flagship=8:10&attacker=24:11', { rolled: 4 });
  });

  test('stacks with Elan, but not with ordinary formation', () => {
    check(dispatch, '?dice=2&card=elan', { rolled: 4, average: '3/2' });
    check(dispatch, '?dice=2&formation=1', { rolled: 3, 'rival-rolled': 3 });
  });

  test('adds nothing in the Attack phase, and nor does Elan', () => {
    check(dispatch, '?dice=2&card=elan&phase=attack', { rolled: 2 });
  });
});

describe('a ship arriving in Cut Off', () => {
  test('may be exactly musket shot from an edge, but not from an enemy', () => {
    check(cutOff, '?enemies=1&enemy1=17:16&ship=8:16', { allowed: 'Yes' });
    check(cutOff, '?enemies=1&enemy1=16:16&ship=8:16', { allowed: 'No', 'rival-allowed': 'Yes' });
    check(cutOff, '?enemies=1&enemy1=30:16&ship=9:16', { allowed: 'No', 'rival-allowed': 'No' });
  });

  test('must be clear of every enemy on the table', () => {
    check(cutOff, '?enemies=2&ship=43:24', { allowed: 'Yes' });
    check(cutOff, '?enemies=3&ship=43:24', { allowed: 'No' });
  });

  test('is an open question when no spot is legal', () => {
    const crowded = '?width=24&depth=24&musket=12&enemies=4&enemy1=6:6&enemy2=18:6&enemy3=6:18&enemy4=18:18';
    expect(solveQuery(cutOff, crowded).steps.at(-1)?.basis).toBe('open');
    expect(solveQuery(cutOff, '').steps.at(-1)?.basis).not.toBe('open');
  });
});

describe('strike points', () => {
  test('trigger Persistent as they rise, and Doughty a turn later', () => {
    check(persistent, '?totals=0,1,1,2', { turns: '2 and 4', 'rival-turns': '2, 3 and 4' });
    check(doughty, '?totals=0,1,1,2', { turns: '3 and 5' });
  });

  test('are compared with the last tally, not the highest', () => {
    check(persistent, '?totals=3,1,2', { turns: '1 and 3', removed: 2 });
  });

  test('trigger nothing while there are none', () => {
    check(persistent, '?totals=0,0', { turns: 'None' });
    check(doughty, '?totals=0', { turns: 'None', removed: 0 });
  });

  test('in turn one reach Doughty only by inference', () => {
    expect(solveQuery(doughty, '?totals=1').steps[0]?.basis).toBe('inferred');
  });
});
