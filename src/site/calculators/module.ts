import type { Widget } from '../../core/widgets/index.ts';
import type { NoCodeSpec, WidgetRef } from '../../core/widgets/no-code/spec.ts';

/** A file that holds a widget, or that makes one from a keeper's spec. */
export interface WidgetModule {
  default: Widget | ((spec: NoCodeSpec) => Widget);
}

export function widgetIn({ default: held }: WidgetModule, ref: WidgetRef): Widget {
  return typeof held === 'function' ? held(ref as NoCodeSpec) : held;
}
