import type { APIContext } from 'astro';
import { routes } from '../../../core/routes.ts';
import { summaryOf } from '../../../core/content/publish/standing-words.ts';
import * as allWords from '#words';
import { gameOf, rulingById, site } from '../../data.ts';
import { changeLink, changes, MAX_LISTED } from '../../history/changes.ts';
import { history as words, site as siteWords } from '#words';
import { href } from '../../href.ts';

/** XML has no way to write control characters. */
function xml(text: string): string {
  return text.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ').replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function GET({ site: origin }: APIContext): Response {
  const address = (path: string): string => xml(origin ? new URL(path, origin).href : path);
  const feedId = origin ? address(href(routes.changes())) : `urn:casebook:${encodeURIComponent(site.name)}`;
  const dated = changes.filter(({ date }) => date).slice(0, MAX_LISTED);
  const entries = dated.map((change) => {
    const ruling = rulingById(change.id);
    const id = [change.id, change.kind, change.date, change.by].filter(Boolean).join('/');
    const summary = `${gameOf(ruling).name}: ${summaryOf(ruling, rulingById, allWords)}`;
    return [
      `<entry><id>${feedId}#${encodeURI(id)}</id>`,
      `<title>${xml(`${words.kinds[change.kind]}: ${ruling.title}`)}</title>`,
      `<link href="${address(changeLink(change))}"/><updated>${change.date}</updated>`,
      `<summary>${xml(ruling.unchecked ? `${summary} (${siteWords.unchecked})` : summary)}</summary></entry>`,
    ].join('');
  });
  const feed = [
    '<?xml version="1.0" encoding="utf-8"?>',
    `<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${xml(site.language)}"><id>${feedId}</id>`,
    `<title>${xml(`${words.changes} · ${site.name}`)}</title><author><name>${xml(site.name)}</name></author>`,
    `<updated>${dated[0]?.date ?? new Date(0).toISOString()}</updated>`,
    `<link rel="self" href="${address(href(routes.feed()))}"/><link href="${address(href(routes.changes()))}"/>`,
    ...entries,
    '</feed>',
  ];
  return new Response(feed.join('\n'), { headers: { 'Content-Type': 'application/atom+xml' } });
}
