import type { TargetedEvent } from 'preact';
import { useState } from 'preact/hooks';
import { decode } from '../../../core/widgets/codec.ts';
import type { Input } from '../../../core/widgets/index.ts';

export interface FieldProps<I extends Input> {
  readonly id: string;
  readonly input: I;
  /** The control's accessible name. */
  readonly label: string;
  readonly value: unknown;
  readonly set: (value: unknown) => void;
}

export interface ControlProps<I extends Input> extends FieldProps<I> {
  /** Sets the input from text, read as the address would be. */
  readonly type: (text: string) => void;
}

type Typing = (event: TargetedEvent<HTMLInputElement>) => void;

function asTyped(value: unknown): string {
  return [value].flat().join(' ');
}

/**
 * Props for a box that is typed in. Text that fits the input counts at once. Other text may be
 * half typed, so it goes to `misfit` only on leaving the box, and then draws a notice.
 */
export function useTyping(
  { input, value, set }: FieldProps<Input>,
  misfit: (text: string) => void,
): { value: string; onInput: Typing; onChange: Typing } {
  // The box keeps the reader's spelling until something else changes the value.
  const [draft, setDraft] = useState<{ text: string; standsFor: string }>();
  const shown = asTyped(value);
  return {
    value: draft?.standsFor === shown ? draft.text : shown,
    onInput({ currentTarget: { value: text } }) {
      const reading = decode(text, input);
      setDraft({ text, standsFor: reading.intact ? asTyped(reading.value) : shown });
      if (reading.intact) set(reading.value);
    },
    onChange({ currentTarget: { value: text } }) {
      setDraft(undefined);
      if (text.trim() && !decode(text, input).intact) misfit(text);
    },
  };
}
