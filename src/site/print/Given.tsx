// A worked example's inputs, in words and dice.
import type { ComponentChild, JSX } from 'preact';
import type { Input, Values } from '../../core/widgets/index.ts';
import type { State } from '../../core/widgets/state.ts';
import { DiceRow } from '../calculators/Die.tsx';
import { widget as words } from '#words';

function inWords(input: Input, value: unknown): string {
  const items = [value].flat();
  switch (input.kind) {
    case 'stepper':
      return `${String(value)}${input.suffix?.replace(/^\p{L}/u, ' $&') ?? ''}`;
    case 'toggle':
      return value ? words.on : words.off;
    case 'record':
      return Object.entries(input.fields)
        .map(([name, field]) => `${field.label} ${inWords(field, (value as Values)[name])}`)
        .join(', ');
    case 'list':
      return items.map((item) => inWords(input.of, item)).join(input.of.kind === 'record' ? '; ' : ', ');
    case 'dice':
      return items.join(', ');
    default:
      return input.options.flatMap(({ value, label }) => (items.includes(value) ? label : [])).join(', ');
  }
}

function drawn(input: Input, value: unknown): ComponentChild {
  const items = [value].flat();
  if (input.kind !== 'dice' || items.length === 0) return inWords(input, value) || words.none;
  const { faces } = input;
  const dice = items.flatMap((item) => {
    const face = typeof faces === 'number' ? Number(item) : faces.find(({ value }) => value === item);
    return face === undefined ? [] : { face };
  });
  return <DiceRow dice={dice} />;
}

export function Given({ state: { inputs, values } }: { readonly state: State }): JSX.Element {
  return (
    <dl class="pairs">
      {Object.entries(inputs)
        .filter(([, { hidden }]) => !hidden)
        .map(([name, input]) => (
          <div>
            <dt>
              {input.label}
              {input.assumed && <i> ({words.basis.assumed})</i>}
            </dt>
            <dd>{drawn(input, values[name])}</dd>
          </div>
        ))}
    </dl>
  );
}
