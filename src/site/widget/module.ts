import type { Widget } from '../../widgets/index.ts';
import type { KeeperSpec, WidgetRef } from '../../widgets/keeper/spec.ts';

/** A file that holds a widget, or that makes one from a keeper's spec. */
export interface WidgetModule {
  default: Widget | ((spec: KeeperSpec) => Widget);
}

export function widgetIn({ default: held }: WidgetModule, ref: WidgetRef): Widget {
  return typeof held === 'function' ? held(ref as KeeperSpec) : held;
}
