import { readQuery, writeQuery } from '../../core/widgets/address.ts';
import type { Values, Widget } from '../../core/widgets/index.ts';
import { stateFromTexts, stateOf, type State } from '../../core/widgets/state.ts';
import { roll, type Controls } from './controls.ts';
import { loadParts, parts, partsOf } from './parts.ts';
import { painter } from './screen/painter.ts';
import { WidgetView } from './WidgetView.tsx';

/** Browsers refuse a flood of address changes, so a long drag is written once it pauses. */
const MOST_WRITES_IN_A_BURST = 20;
const PAUSE_MS = 400;

function addressWriter(widget: Widget, prefix: string): (values: Values) => void {
  let burst = 0;
  let timer: number | undefined;
  return (values) => {
    const write = (): void => {
      const query = writeQuery(widget, values, location.search, prefix);
      history.replaceState(history.state, '', query + location.hash);
    };
    const isHeldBack = ++burst > MOST_WRITES_IN_A_BURST;
    if (!isHeldBack) write();
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      burst = 0;
      if (isHeldBack) write();
    }, PAUSE_MS);
  };
}

/** Brings to life a root that holds what `drawWidget` gave, in the state that the address asks for. */
export async function mount(root: HTMLElement, widget: Widget): Promise<void> {
  const prefix = root.dataset['prefix'] ?? '';
  const writeAddress = addressWriter(widget, prefix);
  const paint = painter(root);
  let state = stateOf(widget);

  const draw = async (): Promise<void> => {
    const result = widget.solve(state.values);
    paint(<WidgetView {...{ widget, prefix, state, result, controls }} />);
    // A citation reads this, since the address may lag behind the screen.
    root.dataset['query'] = writeQuery(widget, state.values, '', prefix);
    const missing = partsOf(state, result).filter((name) => !parts[name]);
    if (missing.length === 0) return;
    await Promise.all([import('./styles/late.ts'), loadParts(missing)]);
    await draw();
  };
  const update = (next: State): void => {
    state = next;
    void draw();
    writeAddress(state.values);
  };
  const controls: Controls = {
    set(change) {
      update(stateOf(widget, typeof change === 'function' ? change(roll) : change, state.values));
    },
    type(name, text) {
      update(stateFromTexts(widget, state.values, new Map([[name, text]])));
    },
  };

  // The page already has the styles of what the server drew.
  await loadParts(partsOf(state, widget.solve(state.values)));
  state = readQuery(widget, location.search, prefix);
  await draw();
  root.dataset['ready'] = '';
}
