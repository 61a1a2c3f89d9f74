/** The dice, step and chart with which the widgets describe an attack. */
import { diceCount, unrolled, type MarkedDie, type Odds, type Step } from '../../core/widgets/index.ts';
import { SIDES, successOdds, targetedDice } from './rules.ts';

export function halvedDice(base: number): MarkedDie[] {
  const kept = targetedDice(base);
  return [
    ...unrolled(kept, { note: 'roll', tone: 'accent' }),
    ...unrolled(base - kept, { note: 'drop', tone: 'muted' }),
  ];
}

export function symbolAssumption(faces: number, symbol = 'the symbol that you need'): Step {
  return {
    text: `For the odds, ${symbol} is on ${faces} of the ${SIDES} faces, and nothing is re-rolled.`,
    basis: 'assumed',
  };
}

/** Beside a reading that rolls another number of dice. */
export function hitsChart(rolled: number, rivalRolled: number, faces: number): Odds {
  return {
    title: 'Hits rolled',
    unit: 'Hits',
    series: [
      { label: `Ruling, ${diceCount(rolled)}`, distribution: successOdds(rolled, faces) },
      { label: `Rival, ${diceCount(rivalRolled)}`, distribution: successOdds(rivalRolled, faces) },
    ],
  };
}
