import { defineWidget } from '../../../core/widgets/index.ts';
import {
  earningTurns,
  holdingTurns,
  tallies,
  tallyBoard,
  tallyChange,
  turnsFigure,
  turnsNamed,
} from '../strike-points.ts';

const RULING = 'oak-and-iron/persistent';

export default defineWidget({
  id: 'persistent',
  title: 'Find the turns when Persistent triggers',
  inputs: { totals: tallies },
  examples: [
    {
      label: 'Two rises',
      values: { totals: [0, 1, 1, 2] },
      expect: { turns: '2 and 4', 'rival-turns': '2, 3 and 4' },
    },
    { label: 'Bad first turn', values: { totals: [1, 1, 1, 1] }, expect: { removed: 1, 'rival-removed': 4 } },
    { label: 'Fall and rise', values: { totals: [0, 2, 1, 2] }, expect: { turns: '2 and 4' } },
  ],
  solve({ totals }) {
    const [turns, rivalTurns] = [earningTurns(totals), holdingTurns(totals)];
    const extra = rivalTurns.filter((turn) => !turns.includes(turn));

    return {
      answer: turns.length
        ? `Persistent lets the ship remove 1 Fatigue in the End phase of ${turnsNamed(turns)}.`
        : 'Persistent does not trigger, because the squadron has earned no strike points.',
      tone: turns.length ? 'good' : 'bad',
      figures: [
        turnsFigure('Turns it triggers', turns, rivalTurns),
        { name: 'removed', label: 'Most Fatigue removed', value: turns.length, rival: rivalTurns.length },
      ],
      steps: totals.map((_, index) => ({
        text: `${tallyChange(totals, index + 1)}: ${turns.includes(index + 1) ? 'the ship may remove 1 Fatigue' : 'nothing is earned'}.`,
        ruling: RULING,
      })),
      rival: {
        ruling: 'Only when the total rises',
        reading: 'Every turn with any strike points',
        worth: extra.length
          ? `The rival reading removes up to ${extra.length} more Fatigue, in ${turnsNamed(extra)}.`
          : 'The readings agree until a turn ends with strike points but no rise.',
      },
      board: [
        tallyBoard(totals, (turn) => {
          if (turns.includes(turn)) return [{ text: 'Remove 1 Fatigue', tone: 'good' }];
          return [{ text: extra.includes(turn) ? 'No rise' : 'No strike points', tone: 'muted' }];
        }),
      ],
    };
  },
});
