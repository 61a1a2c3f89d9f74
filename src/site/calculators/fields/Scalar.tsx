import type { JSX } from 'preact';
import { fit } from '../../../core/widgets/codec.ts';
import type {
  ChoiceInput,
  FlagsInput,
  Option,
  ScalarInput,
  StepperInput,
} from '../../../core/widgets/index.ts';
import { Button } from '../Button.tsx';
import { widget as words } from '#words';
import { fill } from '../../../core/words/phrases.ts';
import { useTyping, type FieldProps } from './field.ts';

function Stepper(props: FieldProps<StepperInput>): JSX.Element {
  const { input, label, value, set } = props;
  const typing = useTyping(props);
  const towards = (by: number): false | (() => void) => {
    let next = Number(value) + by;
    while (input.skip?.includes(next)) next += by;
    const nearest = fit(next || 0, input);
    return nearest !== value && (() => set(nearest));
  };
  return (
    <div class="w-stepper">
      <Button label={fill(words.less, { label })} press={towards(-1)}>
        −
      </Button>
      <input type="number" aria-label={label} min={input.min} max={input.max} {...typing} />
      {input.suffix && <span>{input.suffix}</span>}
      <Button label={fill(words.more, { label })} press={towards(1)}>
        +
      </Button>
    </div>
  );
}

export function Menu({ input, label, value, set }: FieldProps<ChoiceInput>): JSX.Element {
  const optionsIn = (group: Option['group']): JSX.Element[] =>
    input.options
      .filter((option) => option.group === group)
      .map((option) => <option value={option.value}>{option.label}</option>);
  return (
    <select aria-label={label} value={value as string} onChange={(event) => set(event.currentTarget.value)}>
      {[...new Set(input.options.map(({ group }) => group))].map((group) =>
        group ? <optgroup label={group}>{optionsIn(group)}</optgroup> : optionsIn(group),
      )}
    </select>
  );
}

/** Radio buttons for a choice, or check boxes for flags. */
export function Chips({ id, input, label, value, set }: FieldProps<ChoiceInput | FlagsInput>): JSX.Element {
  const chosen = [value].flat();
  const isChoice = input.kind === 'choice';
  const flipped = (flag: string): unknown[] =>
    chosen.includes(flag) ? chosen.filter((each) => each !== flag) : [...chosen, flag];
  return (
    <div class="w-chips" role={isChoice ? 'radiogroup' : 'group'} aria-label={label}>
      {input.options.map((option) => (
        <label key={option.value} class="w-check">
          <input
            type={isChoice ? 'radio' : 'checkbox'}
            name={id}
            value={option.value}
            checked={chosen.includes(option.value)}
            onChange={() => set(isChoice ? option.value : flipped(option.value))}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}

export function Scalar(props: FieldProps<ScalarInput>): JSX.Element {
  const { input, label, value, set } = props;
  if (input.kind === 'stepper') return <Stepper {...props} input={input} />;
  if (input.kind === 'choice') return <Menu {...props} input={input} />;
  return (
    <label class="w-check">
      <input
        type="checkbox"
        aria-label={label}
        checked={value === true}
        onChange={() => set(value !== true)}
      />
      {input.label}
    </label>
  );
}
