// The page of calculators. The fragment names the one in use, and the history entry remembers which are open.
const folds = [...document.querySelectorAll<HTMLDetailsElement>('details[data-calculator]')];
const jumpList = document.querySelector<HTMLDetailsElement>('.jump-list');
const entry = (): { open?: string[] } => (history.state as object | null) ?? {};

function fragmentOf({ id }: HTMLElement): string {
  return `#${encodeURI(id)}`;
}

function anchored(): HTMLDetailsElement | undefined {
  return folds.find((fold) => fragmentOf(fold) === location.hash);
}

function hasInputs({ dataset }: HTMLElement): boolean {
  return [...new URLSearchParams(location.search).keys()].some((key) =>
    key.startsWith(`${dataset['calculator']}.`),
  );
}

function remember(inUse: HTMLElement | undefined): void {
  const open = folds.filter((fold) => fold.open).map(({ id }) => id);
  const fragment = inUse ? fragmentOf(inUse) : '';
  // Browsers refuse a flood of address changes.
  if (fragment === location.hash && open.join() === entry().open?.join()) return;
  history.replaceState({ ...entry(), open }, '', location.pathname + location.search + fragment);
}

function show(fold: HTMLDetailsElement | undefined): void {
  if (!fold) return;
  fold.open = true;
  fold.scrollIntoView();
}

const { open } = entry();
for (const fold of folds) {
  fold.open ||= open ? open.includes(fold.id) : !anchored() && hasInputs(fold);
  const use = (): void => remember(fold.open ? fold : folds.find((other) => other.open));
  // A tap on the summary comes before the fold opens, so wait for that.
  fold.addEventListener('click', ({ target }) => (target as Element).closest('a') ?? setTimeout(use));
  fold.addEventListener('input', use);
}
show(anchored() ?? folds.find((fold) => fold.open));

addEventListener('hashchange', () => {
  show(anchored());
  if (anchored()) remember(anchored());
});
jumpList?.addEventListener('click', ({ target }) => {
  if ((target as Element).closest('a')) jumpList.open = false;
});

export {};
