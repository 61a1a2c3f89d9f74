// What a reader is told about a state, in the form's own labels.
import { widget as words } from '#words';
import { fill } from '../words/phrases.ts';
import { entryInput, fits } from './codec.ts';
import type { Input, Values } from './input-types.ts';
import type { State } from './state.ts';

export interface Notice {
  /** The input that it is about. */
  readonly name: string;
  readonly text: string;
  /** For a misfit: the label of a button that takes the suggested value. */
  readonly offer?: string;
}

const MOST_QUOTED = 40;

function shortened(text: string): string {
  return text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text;
}

function range(min: number, max: number): string {
  return min === max ? String(min) : fill(words.range, { min, max });
}

function inWords(value: unknown, input: Input): string {
  switch (input.kind) {
    case 'stepper':
      return String(value);
    case 'toggle':
      return value ? words.on : words.off;
    case 'choice':
      return input.options.find((option) => option.value === value)?.label ?? String(value);
    case 'record':
      return Object.entries(input.fields)
        .map(([name, field]) => `${field.label} ${inWords((value as Values)[name], field)}`)
        .join(', ');
    default: {
      const entry = input.kind === 'flags' ? { ...input, kind: 'choice' as const } : entryInput(input);
      return (value as unknown[]).map((each) => inWords(each, entry)).join(', ') || words.none;
    }
  }
}

/** Points at the first part of the value that does not fit. */
function complaint(value: unknown, input: Input, label: string): string {
  if (input.kind === 'record') {
    const row = value as Values;
    const [name, field] = Object.entries(input.fields).find(([key, each]) => !fits(row[key], each)) ?? [];
    if (name && field) return complaint(row[name], field, `${label}, ${field.label}`);
  } else if (input.kind === 'flags') {
    const flag = { ...input, kind: 'choice' as const };
    return complaint(
      (value as unknown[]).find((each) => !fits(each, flag)),
      flag,
      label,
    );
  } else if (input.kind === 'list' || input.kind === 'dice') {
    const [entries, entry] = [value as unknown[], entryInput(input)];
    const at = entries.findIndex((each) => !fits(each, entry));
    const place = entries.length > 1 ? `, ${input.kind === 'list' ? input.item : words.die} ${at + 1}` : '';
    if (at >= 0) return complaint(entries[at], entry, label + place);
    const allowed = fill(words.entries, { count: range(input.minItems, input.maxItems) });
    if (entries.length > 0) return fill(words.wrongCount, { label, count: entries.length, allowed });
  }
  const given = shortened(String(value));
  if (!given) return fill(words.missing, { label });
  if (/=|…$/.test(String(value))) return fill(words.unread, { label, given });
  return input.kind === 'stepper' && !input.skip?.includes(value as number)
    ? fill(words.outOfRange, { label, given, allowed: range(input.min, input.max) })
    : fill(words.misfit, { label, given });
}

export function noticesOf({ inputs, values, misfits, displaced }: State): Notice[] {
  return Object.entries(inputs).flatMap(([name, input]): Notice[] => {
    const { label } = input;
    const used = inWords(values[name], input);
    if (name in misfits) {
      const offer = used.length > MOST_QUOTED ? words.useNearest : fill(words.use, { value: used });
      return [{ name, text: complaint(misfits[name], input, label), offer }];
    }
    if (!(name in displaced)) return [];
    const was = shortened(inWords(displaced[name], input));
    return [{ name, text: fill(words.displaced, { label, was, used: shortened(used) }) }];
  });
}

/** A link cut between two inputs looks like one that gives only some, so both say what they leave out. */
export function leftOutNote({ inputs, leftOut = [] }: State): string {
  const labels = leftOut.map((name) => inputs[name]?.label).join(' · ');
  return labels && fill(words.leftOut, { labels });
}
