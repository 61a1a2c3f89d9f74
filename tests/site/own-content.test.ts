import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { FOLDER, MANIFEST, tablePath } from '../../src/core/search/format.ts';
import { defects, newPage, publishSite } from '../support/browser.ts';
import { BIN } from '../support/cli.ts';
import { runCommand } from '../support/command.ts';
import { contentWith, entry, folderWith, writeFiles } from '../support/content.ts';
import { startDev } from '../support/dev.ts';
import { MARKUP } from '../sites/published.ts';
import { sharedSite } from '../support/shared-site.ts';

test('a game with no editions says so on a ruling, and not on every row of a list', async () => {
  const { out } = await sharedSite('features');
  const html = (page: string) => readFileSync(path.join(out, page, 'index.html'), 'utf8');
  expect(html('boats/dive')).toContain('<span>Edition not stated</span>');
  expect(html('boats')).not.toContain('Edition not stated');
});

test('a document imported into an empty folder passes check, builds and is found by search', async () => {
  const folder = folderWith({
    'faq.txt':
      'Q: Can a kite dive through a cloud?\nA: No. Clouds block {all} dives.\n\nQ: Who launches first?\nA: The youngest player.\n',
  });
  expect((await runCommand(['import', 'faq.txt', '--game', 'kites'], folder)).status).toBe(0);
  const { url } = await publishSite(path.join(folder, 'content'));
  const page = await newPage();
  await page.goto(`${url}search/?q=cloud`);
  await page.locator('a[data-result]').first().click();
  expect(await page.locator('#verdict').textContent()).toContain('Clouds block {all} dives.');
});

test('a keeper’s text stays text, in any script, and their links and pictures work under a sub-path', async () => {
  const { url } = await sharedSite('published /club/wiki/');
  const page = await newPage();
  await page.goto(`${url}text/ветер/`);

  expect(await page.locator('h1').textContent()).toBe(MARKUP);
  expect(await page.locator('.prose').innerText()).toContain('Text <script>alert(1)</script> {6*7}');
  expect(await page.locator('.callout').innerText()).toMatch(/<b>"\s+<i>inside/i);
  expect(await page.locator('button.term').count()).toBe(1);
  expect(await page.locator('img').evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(1);
  expect(await page.getByRole('link', { name: 'Dive', exact: true }).getAttribute('href')).toBe(
    '/club/wiki/text/dive/',
  );
  expect(await defects(page)).toEqual([]);
  await page.getByRole('link', { name: '風' }).click();
  expect(await page.locator('h1').textContent()).toBe('風');

  await page.goto(`${url}search/?q=onerror`);
  expect(await page.locator('a[data-result]').first().innerText()).toContain(MARKUP);
  expect(await page.locator('img').count()).toBe(0);
});

test('a body reads the same whether or not it has a widget, and so is compiled', async () => {
  const { url } = await sharedSite('features');
  const page = await newPage();
  const elementsOf = async (slug: string) => {
    await page.goto(`${url}bodies/${slug}/`);
    return page
      .locator('.prose > :not([data-widget], link, script, noscript)')
      .evaluateAll((all) => all.map(({ outerHTML }) => outerHTML.replace(/>\s+</g, '><')));
  };
  const plain = await elementsOf('plain');
  expect(plain.join('')).toContain('class="term"');
  expect(plain).toEqual(await elementsOf('compiled'));
});

test('a long list is paged, and every ruling and keyword can be reached', async () => {
  const { url } = await sharedSite('features');
  const page = await newPage();
  for (const [list, rest] of Object.entries({ 'long/page_1/': 11, 'keywords/long/wind/': 10 })) {
    await page.goto(url + list);
    expect(await page.locator('a.question').count()).toBe(50);
    await page.getByRole('link', { name: 'Page 2' }).click();
    await page.waitForURL(`${url}${list.replace('page_1/', '')}page_2/`);
    expect(await page.locator('a.question').count()).toBe(rest);
  }
  expect(await defects(page)).toEqual([]);
  await page.goto(`${url}long/page_1/`);
  expect(await page.locator('.margin .chips a').count()).toBe(24);
  await page.getByRole('link', { name: 'All keywords' }).click();
  await page.waitForURL(`${url}keywords/long/`);
  expect(await page.locator('.chips a').count()).toBe(61);
});

test('a site with no rulings builds, and says how to add one', async () => {
  const { url } = await publishSite(folderWith({ 'site.yaml': 'name: New club' }));
  const page = await newPage();
  await page.goto(`${url}search/?q=anything`);
  await page.locator('[data-no-result]').waitFor();
  expect(await page.locator('main').innerText()).toContain('npm run casebook -- import');
});

test('dev shows an edit and a new ruling, and its search finds them', async () => {
  const content = contentWith();
  const { url, textAt } = await startDev([process.execPath, BIN, 'dev', '--content', content]);
  expect(await textAt('kites/dive/')).toContain('Yes, once a turn.');
  const indexVersion = async () => JSON.parse(await textAt(FOLDER + MANIFEST)).version;
  const before = await indexVersion();

  writeFiles(content, {
    'kites/rulings/dive.mdx': entry({ verdict: 'Yes, twice a turn.' }, 'A squall moves it.'),
    'kites/rulings/tangle.mdx': entry({ title: 'Can two strings tangle?' }),
  });
  await expect.poll(() => textAt('kites/dive/')).toMatch(/twice a turn[^]*A squall moves it/);
  await expect.poll(() => textAt('kites/tangle/')).toContain('Can two strings tangle?');
  await expect.poll(indexVersion).not.toBe(before);
  // A page opened just after the save has the older manifest.
  expect(await textAt(FOLDER + tablePath(before, 'rows', 0))).toMatch(/^[[{]/);
  const page = await newPage();
  await page.goto(`${url}search/?q=tangle`);
  expect(await page.locator('a[data-result]').first().getAttribute('href')).toBe('/kites/tangle/');
});
