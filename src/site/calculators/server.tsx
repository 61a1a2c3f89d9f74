import { renderToString } from 'preact-render-to-string';
import { modules } from 'virtual:casebook/widgets';
import type { Widget } from '../../core/widgets/index.ts';
import { moduleName, widgetIn } from '../../core/widgets/module.ts';
import type { WidgetRef } from '../../core/widgets/no-code/spec.ts';
import { stateOf } from '../../core/widgets/state.ts';
import { loadParts, partsOf, type PartName } from './parts.ts';
import { WidgetView } from './WidgetView.tsx';

export async function widgetFor(ref: WidgetRef): Promise<Widget> {
  const load = modules[moduleName(ref)];
  if (!load) throw new Error(`The widget "${moduleName(ref)}" passed the checks but is not in the build.`);
  return widgetIn(await load(), ref);
}

/** The inside of a widget's root, with the first example worked out, and the parts that it draws. */
export async function drawWidget(widget: Widget, prefix = ''): Promise<{ html: string; parts: PartName[] }> {
  const state = stateOf(widget);
  const result = widget.solve(state.values);
  const parts = partsOf(state, result);
  await loadParts(parts);
  return { html: renderToString(<WidgetView {...{ widget, prefix, state, result }} />), parts };
}
