import { describe, expect, test } from 'vitest';
import bombardmentTable from '../../src/games/campaign-draft/widgets/bombardment-table.ts';
import order from '../../src/games/campaign-draft/widgets/target-number-order.ts';
import { check, solveQuery } from '../widgets/harness.ts';

describe('bombardment-table', () => {
  test('five dice reach 18 half of the time, and 24 with 457/7776', () => {
    check(bombardmentTable, '?roll=4,4,4,3,3', { total: 18, spLost: 2, chance: '1/2' });
    check(bombardmentTable, '?roll=6,6,6,3,3', { total: 24, chance: '457/7776' });
  });

  test('an 18 and a 6 leave the target disordered, 2 SP down and retiring', () => {
    check(bombardmentTable, '?roll=6,6,6,6', { spLost: 2, disordered: 'Yes', retires: 'Yes' });
  });

  test('a 6 alone disorders, and less does nothing', () => {
    check(bombardmentTable, '?roll=6', { spLost: 0, disordered: 'Yes', retires: 'No' });
    check(bombardmentTable, '?roll=5', { spLost: 0, disordered: 'No' });
  });

  test('whether a 12 alone disorders is open, and the reader chooses', () => {
    check(bombardmentTable, '?roll=6,6', { spLost: 1, disordered: 'No' });
    check(bombardmentTable, '?roll=6,6&lossDisorders=1', { spLost: 1, disordered: 'Yes' });
    const step = solveQuery(bombardmentTable, '?roll=6,6').steps.find(({ text }) =>
      text.includes('disordering'),
    );
    expect(step?.basis).toBe('open');
  });
});

describe('target-number-order', () => {
  test('24 is 18 + 6, and the rival 12 + 12 loses the retire', () => {
    check(order, '?roll=6,6,6,6&prefer=12', {
      scored: '18 + 6',
      spLost: 2,
      retires: 'Yes',
      'rival-scored': '12 + 12',
      'rival-spLost': 2,
      'rival-retires': 'No',
    });
  });

  test('a roll short of 18 takes the highest number that it reaches, by inference', () => {
    check(order, '?roll=6,6,5', { scored: '12', 'rival-scored': '12' });
    expect(solveQuery(order, '?roll=6,6,5').steps.map(({ basis }) => basis)).toContain('inferred');
  });

  test('30 is 18 + 12 by inference, and whether that disorders is open', () => {
    check(order, '?roll=6,6,6,6,6', { scored: '18 + 12', spLost: 3, retires: 'No' });
    const { steps } = solveQuery(order, '?roll=6,6,6,6,6');
    expect(steps.find(({ text }) => text.includes('the 12 adds'))?.basis).toBe('inferred');
    expect(steps.find(({ text }) => text.includes('disordering'))?.basis).toBe('open');
  });

  test('a roll under 6 scores nothing', () => {
    check(order, '?roll=5', { scored: 'Nothing', spLost: 0, disordered: 'No' });
  });
});
