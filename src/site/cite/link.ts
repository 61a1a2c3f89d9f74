/** The link to what is on screen: this revision, with every input of every widget written out. */
export function citedLink(): string {
  const given = new URLSearchParams(location.search);
  const query = new URLSearchParams();
  for (const { dataset } of document.querySelectorAll<HTMLElement>('[data-widget]')) {
    for (const [name, value] of new URLSearchParams(dataset.query)) {
      // A widget that has not hydrated still holds its defaults, so the URL's values win.
      query.set(name, 'ready' in dataset ? value : (given.get(name) ?? value));
    }
  }
  query.set('rev', document.querySelector<HTMLElement>('article[data-revision]')?.dataset.revision ?? '');
  return `${location.origin}${location.pathname}?${String(query).replace(/%2C|%3A/g, decodeURIComponent)}`;
}
