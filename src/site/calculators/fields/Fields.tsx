import type { JSX } from 'preact';
import type { Input } from '../../../core/widgets/index.ts';
import { heldValues, type State } from '../../../core/widgets/state.ts';
import type { Controls } from '../controls.ts';
import { widget as words } from '#words';
import { parts } from '../parts.ts';
import type { FieldProps } from './field.ts';
import { Chips, Scalar } from './Scalar.tsx';

const MOST_CHIPS = 4;

function Control(props: FieldProps<Input>): JSX.Element | undefined {
  const { input } = props;
  if (input.kind === 'dice') return parts.dice && <parts.dice {...props} input={input} />;
  if (input.kind === 'list' || input.kind === 'record')
    return parts.list && <parts.list {...props} input={input} />;
  if (input.kind === 'flags' || (input.kind === 'choice' && input.options.length <= MOST_CHIPS)) {
    return <Chips {...props} input={input} />;
  }
  return <Scalar {...props} input={input} />;
}

interface Props {
  readonly id: string;
  readonly state: State;
  readonly controls: Controls;
  /** Draws the assumptions, or else the other inputs. */
  readonly assumed: boolean;
}

export function Fields({ id, state, controls, assumed }: Props): JSX.Element | null {
  const shown = Object.entries(state.inputs).filter(
    ([, input]) => !input.hidden && Boolean(input.assumed) === assumed,
  );
  if (shown.length === 0) return null;
  const values = heldValues(state);
  return (
    <div
      class={assumed ? 'w-fields w-assumptions' : 'w-fields'}
      role="group"
      aria-label={assumed ? words.assumptions : words.inputs}
    >
      {assumed && <h3>{words.assumptions}</h3>}
      {shown.map(([name, input]) => {
        const hint = input.hint ?? (input.kind === 'dice' && words.tapDice);
        return (
          <div
            key={name}
            class={`w-field w-is-${input.kind}`}
            data-input={name}
            data-misfit={name in state.misfits ? '' : undefined}
          >
            {input.kind !== 'toggle' && (
              <p class="w-label">
                {input.label} {hint && <span class="w-hint">{hint}</span>}
              </p>
            )}
            <Control
              id={`${id}-${name}`}
              input={input}
              label={input.label}
              value={values[name]}
              set={(value) => controls.enter(name, value)}
            />
            {input.kind === 'toggle' && hint && <p class="w-hint">{hint}</p>}
          </div>
        );
      })}
    </div>
  );
}
