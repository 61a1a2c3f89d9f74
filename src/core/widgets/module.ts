import type { NoCodeSpec, WidgetRef } from './no-code/spec.ts';
import type { Widget } from './widget.ts';

/** A file that holds a widget, or that makes one from a no-code spec. */
export interface WidgetModule {
  default: Widget | ((spec: NoCodeSpec) => Widget);
}

/** Names the module that a widget comes from. No widget's id has a slash. */
export function moduleName(ref: WidgetRef): string {
  return typeof ref === 'string' ? ref : `no-code/${ref.kind}`;
}

export function widgetIn({ default: held }: WidgetModule, ref: WidgetRef): Widget {
  return typeof held === 'function' ? held(ref as NoCodeSpec) : held;
}
