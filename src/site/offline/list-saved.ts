import { element, textOf } from '../dom.ts';
import { Place } from './place.ts';
import { isSaved, SavedSet } from './saved-set.ts';

const place = new Place(import.meta.env.BASE_URL);
/** Every title ends in the site's name, which a list need not repeat. */
const siteEnding = ` · ${textOf('.brand')}`;

function list(id: string, links: { path: string; name: string }[]): void {
  const section = document.getElementById(id);
  if (!section || links.length === 0) return;
  for (const { path, name } of links) {
    section.querySelector('ul')?.append(element('li', {}, element('a', { href: place.url(path) }, name)));
  }
  section.hidden = false;
}

async function listSaved(): Promise<void> {
  const state = await new SavedSet(place).state();
  const games = state?.release.games.filter(({ id }) => isSaved(state, id));
  list('saved-games', games?.map(({ id, name }) => ({ path: `${id}/`, name })) ?? []);

  const pages = await place.open('pages');
  const visited = (await place.visited()).reverse().map(async (path) => {
    const html = await (await pages.match(place.url(path)))?.text();
    const title = /<title>[^<]*<\/title>/.exec(html ?? '')?.[0] ?? '';
    const name = new DOMParser().parseFromString(title, 'text/html').title;
    return { path, name: name.endsWith(siteEnding) ? name.slice(0, -siteEnding.length) : name || path };
  });
  list('visited-pages', await Promise.all(visited));
}

document.getElementById('retry')?.addEventListener('click', () => location.reload());
// A browser that refuses storage has nothing to list.
listSaved().catch(() => undefined);
