import type { DiceInput, Input, ScalarInput, Values } from './input-types.ts';

/** A value read from text. It is not `intact` if anything had to be changed to fit the input. */
export interface Reading {
  readonly value: unknown;
  readonly intact: boolean;
}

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

/** The nearest value that the input allows; `fallback` where the text gives no lead. */
export function decode(text: string, input: Input, fallback?: unknown): Reading {
  const word = text.trim().toLowerCase();
  const exact = (value: unknown): Reading => ({ value, intact: true });
  const instead = (value: unknown): Reading => ({ value, intact: false });

  switch (input.kind) {
    case 'stepper': {
      if (!/^[-+]?\d+(\.\d+)?\+?$/.test(word)) return instead(fallback ?? input.min);
      const given = parseFloat(word);
      const value = Math.min(input.max, Math.max(input.min, Math.round(given))) || 0;
      return { value, intact: value === given };
    }
    case 'toggle':
      if (/^(1|true|yes|on)$/.test(word)) return exact(true);
      return /^(0|false|no|off)$/.test(word) ? exact(false) : instead(fallback ?? false);
    case 'choice': {
      const found = input.options.find(({ value }) => value.toLowerCase() === word);
      return found ? exact(found.value) : instead(fallback ?? input.options[0]?.value);
    }
    case 'flags': {
      const given = new Set(split(word));
      const value = input.options.map((o) => o.value).filter((v) => given.has(v.toLowerCase()));
      return { value, intact: value.length === given.size };
    }
    case 'record': {
      const parts = word.split(':');
      const fields = Object.entries(input.fields).map(([name, field], index) => {
        const standIn = (fallback as Values | undefined)?.[name];
        return [name, decode(parts[index] ?? '', field, standIn)] as const;
      });
      return {
        value: Object.fromEntries(fields.map(([name, { value }]) => [name, value])),
        intact: parts.length === fields.length && fields.every(([, { intact }]) => intact),
      };
    }
    default: {
      const item = input.kind === 'list' ? input.of : faceInput(input);
      // "15542" is how people type a handful of dice.
      const isRun = input.kind === 'dice' && Number(input.faces) < 10 && /^\d+$/.test(word);
      const parts = isRun ? [...word] : split(word);
      const length = Math.min(input.maxItems, Math.max(input.minItems, parts.length));
      const items = Array.from({ length }, (_, index) => decode(parts[index] ?? '', item));
      const intact = length === parts.length && items.every((reading) => reading.intact);
      const hasLead = items.some((reading) => reading.intact) || /\d/.test(word);
      if (!intact && !hasLead && fallback) return instead(fallback);
      return { value: items.map(({ value }) => value), intact };
    }
  }
}

/** One die of a pool, as an input of its own. */
export function faceInput({ label, faces }: DiceInput): ScalarInput {
  return typeof faces === 'number'
    ? { kind: 'stepper', label, min: 1, max: faces }
    : { kind: 'choice', label, options: faces };
}

function split(text: string): string[] {
  return text.split(/[\s,;]+/).filter(Boolean);
}
