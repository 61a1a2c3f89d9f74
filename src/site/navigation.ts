import { linkTarget } from '../core/markdown/targets.ts';
import { routes } from '../core/routes.ts';
import { club as words } from '#words';
import { pages, site } from './data.ts';
import { href } from './href.ts';

export interface NavigationLink {
  text: string;
  url: string;
}

const MOST_PAGES_LISTED = 5;

/** The links of site.yaml. */
export const siteLinks: NavigationLink[] = (site.links ?? []).map(({ text, to }) => {
  const target = linkTarget(to, '');
  return { text, url: target.kind === 'page' ? href(target.route) + target.query + target.hash : to };
});

const otherPages = pages
  .map(({ slug, title }) => ({ text: title, url: href(routes.page(slug)) }))
  .filter(({ url }) => !siteLinks.some((link) => link.url === url));

/** The site's links, then its other pages. Past a few, one link to their list stands for the rest. */
export const footerLinks: NavigationLink[] = [
  ...siteLinks,
  ...otherPages.slice(0, MOST_PAGES_LISTED),
  ...(otherPages.length > MOST_PAGES_LISTED ? [{ text: words.allPages, url: href(routes.pages()) }] : []),
];

/** The attributes of a link in an index, which is marked if it leads to the page that it is on. */
export function linkTo(route: string, here: URL): { href: string; 'aria-current': 'page' | undefined } {
  const isHere = href(route) === here.pathname.replace(/\/?$/, '/');
  return { href: href(route), 'aria-current': isHere ? 'page' : undefined };
}
