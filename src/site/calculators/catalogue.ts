// Every widget, for the server. A page is told the address of its own, so the browser needs no such list.
import type { Widget } from '../../core/widgets/index.ts';
import type { WidgetRef } from '../../core/widgets/no-code/spec.ts';
import { findWidgetFile } from '../../core/widgets/files.ts';
import { widgetIn, type WidgetModule } from './module.ts';

const modules = import.meta.glob<WidgetModule>([
  '/src/games/*/widgets/*.ts',
  '/src/core/widgets/no-code/*.ts',
  '/club-widgets/[^_]*.ts',
]);

export function widgetFile(ref: WidgetRef): string {
  return findWidgetFile(Object.keys(modules), ref);
}

export async function widgetFor(ref: WidgetRef): Promise<Widget> {
  return widgetIn((await modules[widgetFile(ref)]?.()) as WidgetModule, ref);
}
