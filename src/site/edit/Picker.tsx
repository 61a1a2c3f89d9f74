import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { slugify } from '../../core/slug.ts';
import { edit as words } from '#words';
import { fill } from '../../core/words/phrases.ts';
import type { ListKey } from './entry-file.ts';
import { Field, type FormState } from './Field.tsx';

export interface Choice {
  value: string;
  label: string;
  /** Other words that find it. */
  also: readonly string[];
}

interface Props extends FormState {
  name: ListKey;
  choices: readonly Choice[];
  /** Words that are not among the choices may be added too. */
  free?: boolean;
  onFocus?: () => void;
}

const MOST_SHOWN = 8;

/** Picks a few from a list of any length, by typing part of a name. */
export function Picker({ name, choices, free, onFocus, fields, change, problems }: Props): JSX.Element {
  const [typed, setTyped] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const chosen = fields[name];
  const searchable = useMemo(
    () =>
      choices.map((choice) => ({
        ...choice,
        text: slugify(choice.label),
        other: choice.also.map(slugify).join(),
      })),
    [choices],
  );
  const [entered, sought] = [typed.trim(), slugify(typed)];
  const terms = sought.split('-');
  const matches = (entered ? searchable : [])
    .filter(
      ({ value, text, other }) =>
        !chosen.includes(value) && terms.every((term) => (text + other).includes(term)),
    )
    .sort(
      (a, b) =>
        Number(b.text.startsWith(sought)) - Number(a.text.startsWith(sought)) ||
        a.text.length - b.text.length,
    );
  const exact = choices.find(({ label }) => label.toLowerCase() === entered.toLowerCase());
  const meant = exact?.value ?? (free ? entered : matches[0]?.value);
  const add = (value: string | undefined): void => {
    if (!value) return;
    change({ [name]: chosen.includes(value) ? chosen : [...chosen, value] });
    setTyped('');
  };
  const offer = (value: string, text: string): JSX.Element => (
    <button
      key={value}
      type="button"
      class="button"
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => {
        input.current?.focus();
        add(value);
      }}
    >
      {text}
    </button>
  );
  return (
    <Field {...{ name, problems }}>
      {(control) => (
        <div
          class="edit-picker"
          onFocusOut={({ currentTarget, relatedTarget }) => {
            // A keyword that was typed and left is meant.
            if (free && document.hasFocus() && !currentTarget.contains(relatedTarget as Node)) add(meant);
          }}
        >
          <div class="edit-row">
            {chosen.map((value) => {
              const label = choices.find((choice) => choice.value === value)?.label ?? value;
              const remove = (): void => {
                input.current?.focus();
                change({ [name]: chosen.filter((other) => other !== value) });
              };
              return (
                <button
                  type="button"
                  class="button chosen"
                  aria-label={fill(words.remove, { name: label })}
                  onClick={remove}
                >
                  {label} <span aria-hidden="true">×</span>
                </button>
              );
            })}
          </div>
          <input
            {...control}
            ref={input}
            type="text"
            autocomplete="off"
            value={typed}
            onFocus={onFocus}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && entered && add(meant)}
          />
          <div class="edit-row" data-suggestions>
            {matches.slice(0, MOST_SHOWN).map(({ value, label }) => offer(value, label))}
            {free && entered && !exact && offer(entered, fill(words.addNew, { name: entered }))}
            {!free && entered && matches.length === 0 && <p class="edit-help">{words.noMatch}</p>}
          </div>
        </div>
      )}
    </Field>
  );
}
