// An input's value to text and back. Reading never changes what was given: `fit` does that, when asked.
import type { DiceInput, Input, ListInput, RecordInput, ScalarInput, Values } from './input-types.ts';

/** A value as the address holds it. */
export function encode(value: unknown, input: Input): string {
  if (Array.isArray(value)) {
    return value.map((item) => encode(item, input.kind === 'list' ? input.of : input)).join(',');
  }
  if (input.kind === 'record') {
    return Object.entries(input.fields)
      .map(([name, field]) => encode((value as Values)[name], field))
      .join(':');
  }
  return String(typeof value === 'boolean' ? Number(value) : value);
}

/** Reads text, or a value that has text in it. Any part that cannot be read stays as its text. */
export function decode(given: unknown, input: Input): unknown {
  const text = typeof given === 'object' ? '' : String(given).trim();
  switch (input.kind) {
    case 'stepper':
      if (input.percentile && text === '00') return 100;
      return /^[-+]?\d{1,15}(\.\d+)?\+?$/.test(text) ? parseFloat(text) || 0 : text;
    case 'toggle':
      return /^(1|true|yes|on)$/i.test(text) || (/^(0|false|no|off)$/i.test(text) ? false : text);
    case 'choice': {
      const by = (key: 'value' | 'label'): string | undefined =>
        input.options.find((option) => option[key].toLowerCase() === text.toLowerCase())?.value;
      return by('value') ?? by('label') ?? text;
    }
    case 'flags': {
      const read = entriesOf(given).map((entry) => decode(entry, { ...input, kind: 'choice' }));
      const inOrder = input.options.map(({ value }) => value).filter((value) => read.includes(value));
      return [...new Set([...inOrder, ...read])];
    }
    case 'record': {
      const names = Object.keys(input.fields);
      const parts =
        typeof given === 'string' ? text.split(':') : names.map((name) => (given as Values)[name]);
      // The last field takes any surplus, so that it does not fit.
      parts.push(parts.splice(names.length - 1).join(':'));
      return mapInputs(input.fields, (field, name) => decode(parts[names.indexOf(name)] ?? '', field));
    }
    default: {
      // "15542" is how people type a handful of dice.
      const isRun = input.kind === 'dice' && Number(input.faces) < 10 && /^\d+$/.test(text);
      return (isRun ? [...text] : entriesOf(given)).map((entry) => decode(entry, entryInput(input)));
    }
  }
}

/** The nearest value that the input allows to one that `decode` gave; `fallback` where that gives no lead. */
export function fit(value: unknown, input: Input, fallback?: unknown): unknown {
  const otherwise = (lowest: unknown): unknown => (fallback === undefined ? lowest : fit(fallback, input));
  switch (input.kind) {
    case 'stepper': {
      if (typeof value !== 'number') return otherwise(input.min);
      let nearest = Math.min(input.max, Math.max(input.min, Math.round(value))) || 0;
      while (input.skip?.includes(nearest)) nearest++;
      return nearest;
    }
    case 'toggle':
      return typeof value === 'boolean' ? value : otherwise(false);
    case 'choice':
      return input.options.some((option) => option.value === value)
        ? value
        : otherwise(input.options[0]?.value);
    case 'record':
      return mapInputs(input.fields, (field, name) =>
        fit((value as Values | undefined)?.[name], field, (fallback as Values | undefined)?.[name]),
      );
    case 'flags': {
      const known = (value as unknown[]).filter((flag) => fits(flag, { ...input, kind: 'choice' }));
      return known.length > 0 || isSame(value, known) ? known : otherwise([]);
    }
    default: {
      const entry = entryInput(input);
      const given = value as unknown[];
      const kept = given.filter((each) => typeof each === 'number' || fits(each, entry));
      const length = Math.min(input.maxItems, Math.max(input.minItems, kept.length));
      const fitted = Array.from({ length }, (_, index) => fit(kept[index], entry));
      return kept.length > 0 || given.length + length === 0 ? fitted : otherwise(fitted);
    }
  }
}

export function fits(value: unknown, input: Input): boolean {
  return isSame(value, fit(value, input));
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** One entry of a list, or one die of a pool, as an input of its own. */
export function entryInput(input: ListInput | DiceInput): ScalarInput | RecordInput {
  if (input.kind === 'list') return input.of;
  const { label, faces } = input;
  return typeof faces === 'number'
    ? { kind: 'stepper', label, min: 1, max: faces }
    : { kind: 'choice', label, options: faces };
}

export function mapInputs<T>(
  inputs: Readonly<Record<string, Input>>,
  map: (input: Input, name: string) => T,
): Record<string, T> {
  return Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, map(input, name)]));
}

/** An empty entry, as in "6,,4" or "6,5,", is kept: something was lost there. */
function entriesOf(given: unknown): readonly unknown[] {
  if (Array.isArray(given)) return given;
  const text = String(given).trim();
  // A piece of a link is not a list, though it may hold one.
  if (text.includes('=')) return [text];
  return text ? text.split(/\s*[,;]\s*|\s+/) : [];
}
