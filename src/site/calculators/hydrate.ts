// Brings a page's widgets to life. One that is folded away fetches its code when it is opened.
import type { NoCodeSpec } from '../../core/widgets/no-code/spec.ts';
import { widgetIn, type WidgetModule } from './module.ts';
import { mount } from './mount.tsx';

async function wake(root: HTMLElement): Promise<void> {
  const { widget: id = '', keeper, script = '' } = root.dataset;
  const module = (await import(/* @vite-ignore */ script)) as WidgetModule;
  await mount(root, widgetIn(module, keeper ? (JSON.parse(keeper) as NoCodeSpec) : id));
}

for (const root of document.querySelectorAll<HTMLElement>('[data-widget]')) {
  const fold = root.closest('details');
  if (!fold || fold.open) void wake(root);
  else fold.addEventListener('toggle', () => void wake(root), { once: true });
}
