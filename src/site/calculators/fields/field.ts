import type { TargetedEvent } from 'preact';
import { useState } from 'preact/hooks';
import { decode, fits } from '../../../core/widgets/codec.ts';
import type { Input } from '../../../core/widgets/index.ts';

export interface FieldProps<I extends Input> {
  readonly id: string;
  readonly input: I;
  /** The control's accessible name. */
  readonly label: string;
  /** It may not fit the input, and then any part of it may be text. */
  readonly value: unknown;
  readonly set: (value: unknown) => void;
}

interface Typing {
  readonly value: string;
  readonly 'aria-invalid': boolean;
  readonly onInput: (event: TargetedEvent<HTMLInputElement>) => void;
  readonly onChange: () => void;
}

function asTyped(value: unknown): string {
  return [value].flat().join(' ');
}

/** Props for a box that is typed in. Each keystroke counts at once, so the answer never lags behind the box. */
export function useTyping({ input, value, set }: FieldProps<Input>): Typing {
  // The box keeps the reader's spelling until they leave it, or something else changes the value.
  const [draft, setDraft] = useState<{ text: string; standsFor: string }>();
  const shown = asTyped(value);
  return {
    value: draft?.standsFor === shown ? draft.text : shown,
    'aria-invalid': !fits(value, input),
    onInput({ currentTarget: { value: text } }) {
      // A last comma only means that the next die is on its way.
      const typed = text.replace(/[\s,;]+$/, '');
      setDraft({ text, standsFor: asTyped(decode(typed, input)) });
      set(typed);
    },
    onChange: () => setDraft(undefined),
  };
}
