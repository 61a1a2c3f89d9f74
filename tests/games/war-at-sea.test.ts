import { describe, expect, test } from 'vitest';
import fighters from '../../src/games/war-at-sea/widgets/aborted-fighters.ts';
import objectives from '../../src/games/war-at-sea/widgets/capturing-objectives.ts';
import supplement from '../../src/games/war-at-sea/widgets/rules-supplement.ts';
import separateAttacks from '../../src/games/war-at-sea/widgets/separate-attacks.ts';
import smoke from '../../src/games/war-at-sea/widgets/smoke-screens.ts';
import torpedoes from '../../src/games/war-at-sea/widgets/torpedo-salvos.ts';
import { check, solveQuery } from '../widgets/harness.ts';

describe('separate-attacks', () => {
  test('13 dice and 5 dice damage armor 14 far less often than 18 would', () => {
    const query = '?attacks=13,5&armor=14';
    check(separateAttacks, query, { chance: '4.0%', 'rival-chance': '31.2%' });
    check(separateAttacks, query, {
      chance: '65514155/1632586752',
      'rival-chance': '3618719207/11609505792',
    });
  });

  test('against armor 8 it is 66.1% against 92.7%', () => {
    check(separateAttacks, '?attacks=13,5&armor=8', { chance: '66.1%', 'rival-chance': '92.7%' });
  });
});

describe('torpedo-salvos', () => {
  test.each(['3', '2,1', '1,1,1'])('salvoes of %s hit with 91/216, pooled or not', (salvos) => {
    check(torpedoes, `?salvos=${salvos}`, { chance: '91/216', 'rival-chance': '91/216' });
  });

  test('in smoke, single dice each face their own concealment roll', () => {
    check(torpedoes, '?salvos=1,1,1&smoke=1', {
      chance: '217/729',
      'rival-chance': '91/324',
      average: '1/3',
      'rival-average': '1/3',
    });
  });
});

describe('smoke-screens', () => {
  test('3 torpedo dice get a hit through with 91/324, or 217/729 with a roll for each hit', () => {
    check(smoke, '?dice=3', { chance: '91/324', 'rival-chance': '217/729' });
  });

  test('smoke does nothing before it is laid', () => {
    check(smoke, '?dice=3&when=earlier', { chance: '91/216', rolls: 0 });
  });

  test.each(['gunnery', 'anti-air'])('smoke laid this phase already works: %s', (attack) => {
    check(smoke, `?attack=${attack}&dice=1&armor=1&when=same`, { chance: '1/3', 'rival-chance': '1/2' });
  });
});

describe('capturing-objectives', () => {
  test.each([
    ['own:ship:2:2', 'You'],
    ['enemy:ship:2:2,own:submarine:2:2', 'The enemy'],
    ['own:ship:2:2,enemy:ship:2:2', 'Nobody'],
    ['own:ship:2:2,enemy:ship:2:1', 'Nobody'],
    ['own:ship:2:2,enemy:ship:2:0', 'You'],
    ['own:ship:2:2,enemy:no-control:1:2', 'Nobody'],
    ['own:ship:2:2,enemy:aircraft:2:2', 'You'],
    ['own:ship:2:1', 'Nobody'],
    ['own:no-control:2:2', 'Nobody'],
    ['own:submarine:2:2', 'Nobody'],
  ])('with %s, the captor is: %s', (units, captor) => {
    check(objectives, `?units=${units}`, { captor });
  });

  test('a ship at a corner denies only on the assumption, which the steps say', () => {
    const query = '?units=own:ship:2:2,enemy:ship:1:1';
    check(objectives, query, { captor: 'Nobody' });
    check(objectives, `${query}&corners=0`, { captor: 'You' });
    expect(solveQuery(objectives, query).steps.at(-1)?.basis).toBe('assumed');
  });

  test('that a local submarine cannot deny is stated, and that it cannot capture is inferred', () => {
    expect(solveQuery(objectives, '?units=enemy:submarine:2:2').steps.slice(1)).toMatchObject([
      { text: expect.stringContaining('denies nothing') },
      { text: expect.stringContaining('cannot capture'), basis: 'inferred' },
    ]);
    expect(solveQuery(objectives, '?units=enemy:submarine:2:2').steps[1]?.basis).toBeUndefined();
  });

  test('a tap places the chosen unit, beside any other kind', () => {
    const [grid] =
      solveQuery(objectives, '?units=enemy:ship:0:0&nextSide=enemy&nextKind=submarine').board ?? [];
    const [taken, empty] = grid?.kind === 'grid' ? (grid.cells[0] ?? []) : [];
    expect(taken?.set).toMatchObject({ units: [{ kind: 'ship' }, { kind: 'submarine' }] });
    expect(empty?.set).toMatchObject({ units: [{ x: 0 }, { kind: 'submarine', x: 1, y: 0 }] });
  });
});

describe('aborted-fighters', () => {
  test.each([
    ['own', 'The enemy’s'],
    ['enemy', 'Yours'],
  ])('two fighters abort each other when %s rolls first', (first, inTurn) => {
    check(fighters, `?first=${first}`, { aborted: 'Both', 'rival-aborted': inTurn });
  });

  test('taking turns would cost the second fighter the fights in which both abort', () => {
    const query = '?ownRoll=6&enemyRoll=1&ownArmor=1&enemyArmor=2&first=enemy';
    check(fighters, query, {
      aborted: 'The enemy’s',
      bothChance: '1/12',
      replyChance: '1/6',
      'rival-replyChance': '1/12',
    });
  });
});

describe('rules-supplement', () => {
  test('surface torpedoes move from Torpedo Attack to Surface Attack', () => {
    check(supplement, '?rules=rulebook', { phase: 'Torpedo Attack', strafing: 'No' });
    check(supplement, '?rules=supplement', { phase: 'Surface Attack', strafing: 'Yes' });
  });
});
