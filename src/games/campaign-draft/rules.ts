export interface TableRow {
  readonly target: number;
  readonly spLost: number;
  readonly disorders: boolean;
}

export const HIGHEST: TableRow = { target: 18, spLost: 2, disorders: false };

export const BOMBARDMENT_TABLE: readonly TableRow[] = [
  HIGHEST,
  { target: 12, spLost: 1, disorders: false },
  { target: 6, spLost: 0, disorders: true },
];

export function totalOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0);
}

/**
 * The rows that a summed roll scores: the highest that it reaches, then again with what is left.
 * A `ceiling` skips the rows above it, which the draft forbids: it serves the rival reading.
 */
export function tally(total: number, ceiling = HIGHEST.target): TableRow[] {
  const scored: TableRow[] = [];
  let left = total;
  for (const row of BOMBARDMENT_TABLE.filter(({ target }) => target <= ceiling)) {
    for (; left >= row.target; left -= row.target) scored.push(row);
  }
  return scored;
}

export interface Effect {
  readonly spLost: number;
  readonly disordered: boolean;
  readonly retires: boolean;
}

/** The draft leaves open whether a loss of SP disorders by itself; `lossDisorders` decides. */
export function effectOf(rows: readonly TableRow[], lossDisorders = false): Effect {
  const spLost = rows.reduce((sum, row) => sum + row.spLost, 0);
  const scoresSix = rows.some((row) => row.disorders);
  return {
    spLost,
    disordered: scoresSix || (lossDisorders && spLost > 0),
    retires: scoresSix && rows.includes(HIGHEST),
  };
}
