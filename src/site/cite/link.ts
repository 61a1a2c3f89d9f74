/** The link to what is on screen: this revision, with every input of every widget written out. */
export function citedLink(): string {
  const widgets = [...document.querySelectorAll<HTMLElement>('[data-widget]')];
  const answered = widgets.filter(({ dataset }) =>
    'ready' in dataset
      ? !('withheld' in dataset || 'failed' in dataset)
      : !('inputs' in document.documentElement.dataset),
  );
  // Where a widget has no answer, the address is passed on as it is, so that the link is never for other inputs.
  const query = new URLSearchParams(answered.length < widgets.length ? location.search : '');
  for (const { dataset } of answered) {
    for (const [name, value] of new URLSearchParams(dataset.query)) query.set(name, value);
  }
  query.set('rev', document.querySelector<HTMLElement>('article[data-revision]')?.dataset.revision ?? '');
  return `${location.origin}${location.pathname}?${String(query).replace(/%2C|%3A/g, decodeURIComponent)}`;
}
