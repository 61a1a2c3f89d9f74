// How long each widget takes to answer at its largest inputs, and the dice engine beside a peer.
import { globSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { die, MAX_DICE, sumOf } from '../../src/core/dice/index.ts';
import { entryInput } from '../../src/core/widgets/codec.ts';
import type { Input, Values, Widget } from '../../src/core/widgets/index.ts';
import { stateOf } from '../../src/core/widgets/state.ts';
import { medianMilliseconds, milliseconds, rounded } from './measure.ts';
import { importPeer } from './peers.ts';

const TARGET_MS = 50;
const RUNS = 5;

interface Peer {
  Die: {
    nd(count: number, sides: number): unknown;
    pool(add: (total: number, face: number) => number, start: number, dice: unknown): unknown;
  };
}

export async function run(): Promise<void> {
  const rows = [];
  for (const file of globSync('src/games/*/widgets/*.ts')) {
    const widget = (await import(pathToFileURL(file).href)).default as Widget;
    rows.push({ widget: widget.id, ...(await slowestCase(widget)) });
  }
  console.table(rows.sort((a, b) => b['median ms'] - a['median ms']));
  const over = rows.filter((row) => row['median ms'] > TARGET_MS);
  console.log(`${over.length} of ${rows.length} widgets take over ${TARGET_MS} ms.`);

  const { Die } = await importPeer<Peer>('dice-pool-calc', '1.0.0-alpha.2');
  const ours = await medianMilliseconds(RUNS, () => sumOf(MAX_DICE, die(6)));
  const theirs = await medianMilliseconds(RUNS, () => Die.pool((a, b) => a + b, 0, Die.nd(MAX_DICE, 6)));
  console.log(
    `The sum of ${MAX_DICE}d6: ours ${rounded(ours)} ms (exact), dice-pool-calc ${rounded(theirs)} ms (floating point).`,
  );
}

/** Every input at its largest, then each varied in turn, keeping whichever setting is slower. */
async function slowestCase(widget: Widget): Promise<Record<'first ms' | 'median ms', number>> {
  const answer = (values: Values) => (): unknown => widget.solve(stateOf(widget, values).values);
  let values = largest(widget.inputs);
  const first = await milliseconds(answer(values));
  let slowest = await medianMilliseconds(3, answer(values));
  for (const [name, input] of Object.entries(widget.inputs)) {
    for (const setting of settings(input).slice(1)) {
      const varied = { ...values, [name]: setting };
      const time = await medianMilliseconds(3, answer(varied));
      if (time > slowest) [values, slowest] = [varied, time];
    }
  }
  return { 'first ms': rounded(first), 'median ms': rounded(await medianMilliseconds(RUNS, answer(values))) };
}

function largest(inputs: Readonly<Record<string, Input>>): Values {
  return Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, settings(input)[0]]));
}

/** The values worth trying, the largest first. */
function settings(input: Input): unknown[] {
  switch (input.kind) {
    case 'stepper':
      return [input.max, input.max - 1, Math.round((input.min + input.max) / 2), input.min];
    case 'toggle':
      return [true, false];
    case 'choice':
      return input.options.map(({ value }) => value);
    case 'flags':
      return [input.options.map(({ value }) => value), []];
    case 'record':
      return [largest(input.fields)];
    default: {
      const items = settings(entryInput(input));
      return items.map((item) => Array.from({ length: input.maxItems }, () => item));
    }
  }
}
