import { hydrate, render } from 'preact';
import { readQuery, writeQuery } from '../../core/widgets/address.ts';
import type { Widget } from '../../core/widgets/index.ts';
import { stateFromTexts, stateOf, type State } from '../../core/widgets/state.ts';
import type { Address } from './address.ts';
import { roll, type Controls } from './controls.ts';
import { loadParts, parts, partsOf } from './parts.ts';
import { WidgetView } from './WidgetView.tsx';

/** Hydrates a widget's root. With an address, the widget starts from it and keeps it up to date. */
export async function mount(root: HTMLElement, widget: Widget, address?: Address): Promise<void> {
  const prefix = root.dataset['prefix'] ?? '';
  let state = stateOf(widget);

  const draw = async (): Promise<void> => {
    const result = widget.solve(state.values);
    render(<WidgetView {...{ widget, prefix, state, result, controls }} />, root);
    // A citation reads this, since the address may lag behind the screen.
    root.dataset['query'] = writeQuery(widget, state.values, '', prefix);
    const missing = partsOf(state, result).filter((name) => !parts[name]);
    if (missing.length === 0) return;
    await loadParts(missing);
    await draw();
  };
  const update = (next: State): void => {
    state = next;
    void draw();
    address?.write((query) => writeQuery(widget, state.values, query, prefix));
  };
  const controls: Controls = {
    set(change) {
      update(stateOf(widget, typeof change === 'function' ? change(roll) : change, state.values));
    },
    type(name, text) {
      update(stateFromTexts(widget, state.values, new Map([[name, text]])));
    },
  };

  // Hydration must match what the server drew: the first example, with its controls disabled.
  const result = widget.solve(state.values);
  await loadParts(partsOf(state, result));
  hydrate(<WidgetView {...{ widget, prefix, state, result }} />, root);
  if (address) state = readQuery(widget, address.read(), prefix);
  await draw();
  root.dataset['ready'] = '';
}
