import { defineWidget, stepper } from '../../../core/widgets/index.ts';
import {
  earningTurns,
  holdingTurns,
  tallies,
  tallyBoard,
  tallyChange,
  turnsFigure,
  turnsNamed,
} from '../strike-points.ts';

const RULING = 'oak-and-iron/doughty';

const following = (turn: number): number => turn + 1;

export default defineWidget({
  id: 'doughty',
  title: 'Find the turns when Doughty works',
  inputs: { totals: tallies, ships: stepper({ label: 'Ships with Fatigue', min: 0, max: 12 }) },
  examples: [
    {
      label: 'Two rises',
      values: { totals: [0, 1, 1, 2], ships: 3 },
      expect: { turns: '3 and 5', 'rival-turns': '3, 4 and 5', removed: 3 },
    },
    { label: 'Bad first turn', values: { totals: [1, 1, 1, 1] }, expect: { turns: '2' } },
    { label: 'Fall and rise', values: { totals: [0, 2, 1, 2] }, expect: { turns: '3 and 5' } },
  ],
  solve({ totals, ships }) {
    const [turns, rivalTurns] = [earningTurns(totals).map(following), holdingTurns(totals).map(following)];
    const extra = rivalTurns.filter((turn) => !turns.includes(turn));
    const effect = ships ? 'removing 1 Fatigue from each ship' : 'but no ship has Fatigue to remove';
    const doubt = turns.includes(2) ? ' (turn 2 is our inference)' : '';

    return {
      answer: turns.length
        ? `Doughty can work in ${turnsNamed(turns)}${doubt}, ${effect}.`
        : 'Doughty does nothing, because the squadron has earned no strike points.',
      tone: turns.length ? 'good' : 'bad',
      figures: [
        turnsFigure('Turns it can work', turns, rivalTurns),
        { name: 'removed', label: 'Fatigue removed by one use', value: turns.length ? ships : 0 },
      ],
      steps: totals.map((total, index) => ({
        text: `${tallyChange(totals, index + 1)}: Doughty ${turns.includes(index + 2) ? 'can work' : 'does nothing'} in turn ${index + 2}.`,
        ruling: RULING,
        ...(index === 0 && total > 0 && { basis: 'inferred' as const }),
      })),
      rival: {
        ruling: 'Only after the total rises',
        reading: 'After any turn with strike points',
        worth: extra.length
          ? `The rival reading would also let it work in ${turnsNamed(extra)}.`
          : 'The readings agree until a turn ends with strike points but no rise.',
      },
      board: [
        tallyBoard(totals, (turn) => [
          turns.includes(turn + 1)
            ? { text: `Works in turn ${turn + 1}`, tone: 'good' }
            : { text: `Not in turn ${turn + 1}`, tone: 'muted' },
        ]),
      ],
    };
  },
});
