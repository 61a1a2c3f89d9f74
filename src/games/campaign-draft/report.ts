/** The figures, steps and diagrams with which the widgets describe a roll on the bombardment table. */
import type { Distribution } from '../../core/dice/index.ts';
import { listed, type Figure, type Odds, type Step, type Table } from '../../core/widgets/index.ts';
import { BOMBARDMENT_TABLE, effectOf, HIGHEST, tally, totalOf, type Effect, type TableRow } from './rules.ts';

const TABLE = 'campaign-draft/bombardment-table';
const ORDER = 'campaign-draft/target-number-order';

/** "loses 2 SP, is disordered and retires". */
export function describeEffect({ spLost, disordered, retires }: Effect): string {
  const parts = [spLost && `loses ${spLost} SP`, disordered && 'is disordered', retires && 'retires'];
  return listed(parts.filter((part) => typeof part === 'string')) || 'is unharmed';
}

export function scoredTable(scored: readonly TableRow[]): Table<unknown> {
  return {
    kind: 'table',
    title: 'Bombardment table',
    head: ['Target', 'Result', 'Scored'],
    rows: BOMBARDMENT_TABLE.map((row) => {
      const times = scored.filter((each) => each === row).length;
      const result = row.disorders ? 'Disordered; with an 18, also retires' : `Lose ${row.spLost} SP`;
      const mark = times > 1 ? `${times} times` : times ? 'Yes' : 'No';
      return [`${row.target}`, result, mark].map((text) => ({ text, current: times > 0 }));
    }),
  };
}

/** "18 + 6", "12 × 5 + 6". */
export function describeRows(rows: readonly TableRow[]): string {
  const terms = [...new Set(rows)].flatMap((row) => {
    const same = rows.filter((each) => each === row).map(({ target }) => `${target}`);
    return same.length > 2 ? `${row.target} × ${same.length}` : same;
  });
  return terms.join(' + ') || 'Nothing';
}

export function effectFigures(effect: Effect, rival: Effect): Figure[] {
  const yesNo = (holds: boolean): string => (holds ? 'Yes' : 'No');
  return [
    { name: 'spLost', label: 'SP lost', value: effect.spLost, rival: rival.spLost },
    {
      name: 'disordered',
      label: 'Disordered',
      value: yesNo(effect.disordered),
      rival: yesNo(rival.disordered),
    },
    { name: 'retires', label: 'Retires', value: yesNo(effect.retires), rival: yesNo(rival.retires) },
  ];
}

export function tallySteps(roll: readonly number[]): Step[] {
  const total = totalOf(roll);
  const rows = tally(total);
  const spare = total - totalOf(rows.map(({ target }) => target));
  const scores = `${describeRows(rows)}${spare ? `, with ${spare} left over` : ''}`;
  const steps: Step[] = [
    {
      text: `The roll is read as one total, ${total}. The draft might instead mean dice to be grouped.`,
      basis: 'open',
      ruling: ORDER,
      dice: roll.map((face) => ({ face, note: `+${face}` })),
    },
  ];
  if (rows.includes(HIGHEST)) {
    steps.push({ text: `The highest number comes first, so the roll scores ${scores}.`, ruling: ORDER });
  } else if (rows.length) {
    const text = `Short of ${HIGHEST.target}, the roll takes the highest number that it does reach: ${scores}.`;
    steps.push({ text, basis: 'inferred', ruling: ORDER });
  } else {
    steps.push({ text: `A total of ${total} reaches no number on the table.`, ruling: ORDER });
  }
  if (rows.includes(HIGHEST) && rows.some((row) => row !== HIGHEST && row.spLost > 0)) {
    const text =
      'What is left also goes to the highest number first, so the 12 adds its SP and there is no 6 to make the target retire.';
    steps.push({ text, basis: 'inferred', ruling: ORDER });
  }
  if (new Set(rows).size < rows.length) {
    steps.push({ text: 'The 18 is shown as scoring more than once.', basis: 'open', ruling: ORDER });
  }
  return steps;
}

export function effectSteps({ retires, spLost, disordered }: Effect): Step[] {
  if (retires) {
    const text = 'An 18 and a 6 from one roll leave the target disordered, and it retires too.';
    return [{ text, ruling: TABLE }];
  }
  if (!spLost && !disordered) return [];
  const text = spLost
    ? `The table’s 6 was not scored. The loss of SP is shown as ${disordered ? 'also' : 'not'} disordering the target.`
    : 'The target is taken to be in good order before the roll. One that was already disordered might retire.';
  return [{ text, basis: 'open', ruling: TABLE }];
}

export function resultOdds(totals: Distribution): Odds {
  return {
    title: 'What a bombardment does, before saves',
    chances: [
      { label: '6 or more: any result', chance: totals.atLeast(6) },
      { label: '12 or more: at least 1 SP', chance: totals.atLeast(12) },
      { label: '18 or more: at least 2 SP', chance: totals.atLeast(18) },
      { label: 'An 18 and a 6: retires', chance: totals.chance((sum) => effectOf(tally(sum)).retires) },
    ],
  };
}
