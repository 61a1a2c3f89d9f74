import { listed, numbers, type Figure, type Tag, type Turns } from '../../core/widgets/index.ts';

const MOST_POINTS = 12;
const MOST_TURNS = 10;

export const tallies = numbers({
  label: 'Strike points at the end of each turn',
  item: 'Turn',
  min: 0,
  max: MOST_POINTS,
  minItems: 1,
  maxItems: MOST_TURNS,
  hidden: true,
});

/** The turns, from 1, that earn strike points: those that end above the turn before. */
export function earningTurns(totals: readonly number[]): number[] {
  return totals.flatMap((total, index) => (total > (totals[index - 1] ?? 0) ? [index + 1] : []));
}

/** The rival reading: any turn that ends with strike points earns them anew. */
export function holdingTurns(totals: readonly number[]): number[] {
  return totals.flatMap((total, index) => (total > 0 ? [index + 1] : []));
}

/** "turn 2", "turns 2 and 4". */
export function turnsNamed(turns: readonly number[]): string {
  return `${turns.length === 1 ? 'turn' : 'turns'} ${listed(turns)}`;
}

export function turnsFigure(label: string, turns: readonly number[], rivalTurns: readonly number[]): Figure {
  return { name: 'turns', label, value: listed(turns) || 'None', rival: listed(rivalTurns) || 'None' };
}

/** How a turn's tally compares with the one before, as a sentence without its ending. */
export function tallyChange(totals: readonly number[], turn: number): string {
  const [before, now = 0] = [totals[turn - 2], totals[turn - 1]];
  if (before === undefined) return `Turn 1 ends on ${now}, with no earlier tally`;
  if (now === before) return `Turn ${turn} ends on ${now} again`;
  return `Turn ${turn} ends on ${now}, ${now > before ? 'up' : 'down'} from ${before}`;
}

export function tallyBoard(
  totals: readonly number[],
  tagsOf: (turn: number) => Tag[],
): Turns<{ totals: readonly number[] }> {
  return {
    kind: 'turns',
    title: 'Strike points at the end of each turn',
    max: Math.max(3, ...totals),
    turns: totals.map((value, index) => ({
      label: `Turn ${index + 1}`,
      value,
      tags: tagsOf(index + 1),
      less: value > 0 ? { totals: totals.with(index, value - 1) } : undefined,
      more: value < MOST_POINTS ? { totals: totals.with(index, value + 1) } : undefined,
    })),
    actions: [
      {
        label: 'Add a turn',
        set: totals.length < MOST_TURNS ? { totals: [...totals, totals.at(-1) ?? 0] } : undefined,
      },
      { label: 'Remove a turn', set: totals.length > 1 ? { totals: totals.slice(0, -1) } : undefined },
    ],
  };
}
