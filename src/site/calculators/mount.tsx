import { hydrate, render } from 'preact';
import { readQuery, writeQuery } from '../../core/widgets/address.ts';
import type { Result, Widget } from '../../core/widgets/index.ts';
import { heldValues, isAnswerable, stateAfter, stateOf, type State } from '../../core/widgets/state.ts';
import type { Address } from './address.ts';
import { roll, type Controls } from './controls.ts';
import { loadParts, parts, partsOf } from './parts.ts';
import { WidgetView } from './WidgetView.tsx';

/** Nothing while an input does not fit, or if the widget throws. */
function resultOf(widget: Widget, state: State): Result | undefined {
  try {
    return isAnswerable(state) ? widget.solve(state.values) : undefined;
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

export function showFailure(root: HTMLElement, error: unknown): void {
  console.error(error);
  root.dataset['failed'] = '';
}

/** Hydrates a widget's root. With an address, the widget follows it and keeps it up to date. */
export async function mount(root: HTMLElement, widget: Widget, address?: Address): Promise<void> {
  const prefix = root.dataset['prefix'] ?? '';
  let state = stateOf(widget);
  const queryOver = (query: string): string => writeQuery(widget, heldValues(state), query, prefix);

  const draw = async (): Promise<void> => {
    const result = resultOf(widget, state);
    render(<WidgetView {...{ widget, prefix, state, result, controls }} />, root);
    // A citation reads these, since the address may lag behind the screen.
    root.dataset['query'] = queryOver('');
    root.toggleAttribute('data-withheld', !result);
    const missing = partsOf(state, result).filter((name) => !parts[name]);
    if (missing.length === 0) return;
    await loadParts(missing);
    await draw();
  };
  /** Whatever goes wrong, the last answer must not stay on the screen. */
  const show = async (next: () => State): Promise<void> => {
    try {
      state = next();
      await draw();
    } catch (error) {
      showFailure(root, error);
    }
  };
  const update = (next: () => State): void => {
    void show(next);
    address?.write(queryOver);
  };
  const controls: Controls = {
    set: (change) =>
      update(() => stateAfter(widget, state, typeof change === 'function' ? change(roll) : change)),
    enter: (name, given) => update(() => stateAfter(widget, state, {}, { [name]: given })),
  };

  // Hydration must match what the server drew: the first example, with its controls disabled.
  const result = widget.solve(state.values);
  await loadParts(partsOf(state, result));
  hydrate(<WidgetView {...{ widget, prefix, state, result }} />, root);
  const follow = (): Promise<void> => show(() => readQuery(widget, address?.read() ?? '', prefix));
  await follow();
  address?.onNavigate(() => void follow());
  root.dataset['ready'] = '';
}
