// The worker's name is spelt out: importing it would cost every page one more request.
const script = new URL(import.meta.env.BASE_URL.replace(/\/?$/, '/sw.js'), location.href).href;

async function register(): Promise<void> {
  const { installing, active } = await navigator.serviceWorker.register(script);
  if (seenByWorker) return;
  // The worker did not see this page's requests, so tell it which files to cache.
  const tell = (urls: string[]): void => (active ?? installing)?.postMessage(urls);
  tell([location.href]);
  new PerformanceObserver((list) => {
    // What "Save for offline" fetches is already stored, and must not count as visited.
    if (!document.querySelector('[data-save-begun]')) tell(list.getEntries().map(({ name }) => name));
  }).observe({ type: 'resource', buffered: true });
}

let seenByWorker = false;
try {
  seenByWorker = navigator.serviceWorker.controller?.scriptURL === script;
  if (import.meta.env.MODE === 'production')
    addEventListener('load', () => void register().catch(() => undefined));
} catch {
  // Without workers, as on plain HTTP, the site is simply online only.
}

export {};
