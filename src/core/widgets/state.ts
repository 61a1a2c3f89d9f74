import { decode, encode } from './codec.ts';
import type { Input, Values } from './input-types.ts';
import { exampleValues, type Inputs, type Widget } from './widget.ts';

/** Something given that could not be used as it was. */
export interface Notice {
  readonly input: Input;
  readonly given: string;
  readonly used: string;
}

export interface State {
  /** The inputs as adjusted for these values. */
  readonly inputs: Inputs;
  readonly values: Values;
  readonly notices: readonly Notice[];
}

function adjusted(widget: Widget, values: Values): Inputs {
  const adjustments = widget.adjust?.(values) ?? {};
  const entries = Object.entries(widget.inputs).map(([name, input]) => {
    const adjustment = adjustments[name];
    const item = input.kind === 'list' && {
      of: { ...input.of, ...adjustment },
    };
    return [name, { ...input, ...adjustment, ...item }];
  });
  return Object.fromEntries(entries) as Inputs;
}

/** Lays texts over `base`, and brings every value within limits. */
export function stateFromTexts(widget: Widget, base: Values, texts: ReadonlyMap<string, string>): State {
  const values = { ...base };
  const corrected = new Set<string>();
  const read = (name: string, input: Input, text: string, fallback?: unknown): boolean => {
    const { value, intact } = decode(text, input, fallback);
    values[name] = value;
    if (!intact) corrected.add(name);
    return intact;
  };
  for (const [name, input] of Object.entries(widget.inputs)) {
    read(name, input, texts.get(name) ?? encode(base[name], input), base[name]);
  }

  // One limit may move another, so go round until nothing moves: at most once for each input.
  let inputs = widget.inputs;
  for (let rounds = Object.keys(inputs).length; rounds >= 0; rounds--) {
    inputs = adjusted(widget, values);
    const fits = ([name, input]: [string, Input]): boolean => read(name, input, encode(values[name], input));
    if (Object.entries(inputs).every(fits)) break;
  }

  const notices = Object.entries(inputs).flatMap(([name, input]) => {
    const given = texts.get(name);
    if (given === undefined || !corrected.has(name)) return [];
    return [{ input, given, used: encode(values[name], input) }];
  });
  return { inputs, values, notices };
}

/** The state once some inputs have been changed; with no change, that of the first example. */
export function stateOf(widget: Widget, change: Values = {}, base = exampleValues(widget)): State {
  const texts = Object.entries(widget.inputs)
    .filter(([name]) => change[name] !== undefined)
    .map(([name, input]) => [name, encode(change[name], input)] as const);
  return stateFromTexts(widget, base, new Map(texts));
}
