// These ceilings stop growth. The targets, 12 and 40 KB, are a little lower: see docs/performance.md.
import { beforeAll, expect, test } from 'vitest';
import { loadPage } from '../../scripts/bench/site/page-load.ts';
import { widgetIds } from '../../src/node/bundled-widgets.ts';
import { sharedBrowser } from '../support/browser.ts';
import { build } from '../support/cli.ts';
import { contentWith, entry, folderWith } from '../support/content.ts';

const browser = await sharedBrowser();

const site = folderWith();
const widgets = [...widgetIds()];

beforeAll(async () => {
  const body = Array.from({ length: 200 }, (_, at) => (at * 7919).toString(36)).join(' ');
  const tags = { keyword: ['Tailwind', 'Clouds'], phase: 'flight' };
  const withWidgets = widgets.map((id) => [
    `kites/rulings/${id}.mdx`,
    entry(tags, `<Widget use="${id}" />\n\n${body}`),
  ]);
  await build(
    contentWith({ 'kites/rulings/dive.mdx': entry(tags, body), ...Object.fromEntries(withWidgets) }),
    site,
  );
});

test('a ruling of 200 words is at most 12.5 KB gzipped, HTML, CSS and scripts together', async () => {
  expect((await loadPage(browser, site, '/kites/dive/')).bytes).toBeLessThanOrEqual(12_500);
});

test.concurrent.for(widgets)('with the widget %s live, it is at most 42 KB', async (id, { expect }) => {
  expect((await loadPage(browser, site, `/kites/${id}/`)).bytes).toBeLessThanOrEqual(42_000);
});
