// The script of a page with widgets. One that is folded away fetches its code when it is opened.
import { widgetIn, type WidgetModule } from '../../core/widgets/module.ts';
import type { NoCodeSpec } from '../../core/widgets/no-code/spec.ts';
import { pageAddress } from './address.ts';
import { mount } from './mount.tsx';

async function start(root: HTMLElement): Promise<void> {
  const { widget: id = '', spec, script = '' } = root.dataset;
  const module = (await import(/* @vite-ignore */ script)) as WidgetModule;
  await mount(root, widgetIn(module, spec ? (JSON.parse(spec) as NoCodeSpec) : id), pageAddress());
}

for (const root of document.querySelectorAll<HTMLElement>('[data-widget]')) {
  const fold = root.closest('details');
  if (!fold || fold.open) void start(root);
  else fold.addEventListener('toggle', () => void start(root), { once: true });
}
