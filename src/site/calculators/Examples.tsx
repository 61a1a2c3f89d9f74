import type { JSX } from 'preact';
import { writeQuery } from '../../core/widgets/address.ts';
import type { Values, Widget } from '../../core/widgets/index.ts';
import { exampleValues } from '../../core/widgets/widget.ts';
import type { Apply } from './controls.ts';
import { widget as words } from '#words';

interface Props {
  readonly widget: Widget;
  readonly values: Values;
  readonly set: Apply;
}

export function Examples({ widget, values, set }: Props): JSX.Element {
  const current = writeQuery(widget, values);
  return (
    <div class="w-examples" role="group" aria-label={words.examples}>
      {widget.examples.map((example) => {
        const preset = exampleValues(widget, example);
        return (
          <button
            type="button"
            data-example
            aria-pressed={writeQuery(widget, preset) === current}
            onClick={() => set(preset)}
          >
            {example.label} {example.fromSource && <small>{words.fromSource}</small>}
          </button>
        );
      })}
    </div>
  );
}
