// The script of a page with widgets. One that is folded away fetches its code when it is opened.
import { widgetIn, type WidgetModule } from '../../core/widgets/module.ts';
import type { NoCodeSpec } from '../../core/widgets/no-code/spec.ts';
import { pageAddress } from './address.ts';
import './carry-inputs.ts';
import { mount, showFailure } from './mount.tsx';

function load(root: HTMLElement): void {
  const { widget: id = '', spec, script = '' } = root.dataset;
  const fold = root.closest('details');
  const hasFailed = (): boolean => 'failed' in root.dataset;
  let attempts = 0;

  const start = async (): Promise<void> => {
    const isDue = attempts === 0 || (hasFailed() && !('ready' in root.dataset));
    if (!isDue || (fold && !fold.open)) return;
    delete root.dataset['failed'];
    // A browser remembers that an import failed, so each retry asks under another fragment.
    const address = attempts++ ? `${script}#${attempts}` : script;
    try {
      const module = (await import(/* @vite-ignore */ address)) as WidgetModule;
      await mount(root, widgetIn(module, spec ? (JSON.parse(spec) as NoCodeSpec) : id), pageAddress());
    } catch (error) {
      showFailure(root, error);
    }
  };
  const retry = async (): Promise<void> => {
    const wasLoading = !hasFailed();
    await start();
    if (!wasLoading && !hasFailed()) return;
    // Only a reload can fetch the view's parts again. Without a signal it would lose the page, so ask the host first.
    await fetch(script, { cache: 'no-store' });
    location.reload();
  };

  fold?.addEventListener('toggle', () => void start());
  addEventListener('online', () => void start());
  root.addEventListener('click', (event) => {
    if (!(event.target as Element).matches('[data-retry]')) return;
    event.stopPropagation();
    retry().catch(console.error);
  });
  void start();
}

document.querySelectorAll<HTMLElement>('[data-widget]').forEach(load);
