// The only search code that every page loads: it opens the box and lazy-loads the rest.
const root = document.querySelector<HTMLElement>('[data-search]');
const input = root?.querySelector('input');
const results = root?.querySelector('[data-results]');
const dialog = root?.closest('dialog');

if (root && input && results) {
  let loading: Promise<void> | undefined;
  const load = (): void => {
    loading ??= import('./mount.tsx').then(
      ({ mountSearch }) => mountSearch(root, input, results),
      () => root.querySelector('[data-failed]')?.removeAttribute('hidden'),
    );
  };
  const open = (event?: Event): void => {
    event?.preventDefault();
    if (dialog && !dialog.open) dialog.showModal();
    input.focus();
    input.select();
    load();
  };

  input.addEventListener('focus', load);
  input.addEventListener('input', load);
  if (dialog ? history.state?.search : input.value || location.search || root.dataset.search === 'missing') {
    if (dialog) open();
    else load();
  }
  document.querySelector('[data-search-opener]')?.addEventListener('click', open);
  dialog?.addEventListener('click', ({ target }) => {
    if (target === dialog || (target as Element).closest('[data-close]')) dialog.close();
  });
  dialog?.addEventListener('close', () => history.replaceState(null, ''));
  document.addEventListener('keydown', (event) => {
    const typing = (event.target as Element).closest(
      'input:not([type=checkbox], [type=radio]), textarea, select',
    );
    const command = event.ctrlKey || event.metaKey;
    if (command ? event.key === 'k' : event.key === '/' && !typing) open(event);
    else if (event.key === 'Escape' && dialog?.open) {
      // A search field would otherwise spend the first Escape on clearing itself.
      event.preventDefault();
      dialog.close();
    }
  });
}

export {};
