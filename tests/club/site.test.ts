import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { readable } from '../../src/core/content/theme.ts';
import { defects, newPage, publishSite } from '../support/browser.ts';
import { contentWith } from '../support/content.ts';
import { sharedSite } from '../support/shared-site.ts';

test("a club's logo, colour, links, pages and widget all reach its site", async () => {
  const { url, out } = await sharedSite('club');
  const page = await newPage();

  for (const route of ['kites/dive/', 'pages/league/']) {
    await page.goto(url + route);
    expect(await page.locator('.prose p').first().innerText()).toBe(
      'See How far is a drift? and Gust, not [[this]].',
    );
    const links = await page
      .locator('.prose a')
      .evaluateAll((all) => all.map((link) => link.getAttribute('href')));
    expect(links).toEqual(['/wiki/kites/drift/', '/wiki/glossary/kites/#gust']);
    const widths = await page
      .locator('img')
      .evaluateAll((all: HTMLImageElement[]) => all.map((image) => image.naturalWidth));
    expect(widths).toEqual([72, 72]);
    expect(await page.locator('.masthead nav').isVisible()).toBe(route === 'pages/league/');
    expect(await page.locator('footer nav a').allInnerTexts()).toEqual(['League', 'Forum', 'About']);
  }

  await page.goto(`${url}kites/drift/?gusts=3`);
  await expect.poll(() => page.locator('output[name=most]').innerText(), { timeout: 10_000 }).toBe('18');
  const accent = () => page.evaluate(() => getComputedStyle(document.body).getPropertyValue('--accent'));
  expect(await accent()).toBe(readable('#ffd400', 'light'));
  for (const route of ['kites/drift/', 'glossary/kites/']) {
    await page.goto(url + route);
    expect(await page.locator('.backlinks a').allInnerTexts()).toEqual(['Can a kite dive?', 'League rules']);
    expect(await defects(page)).toEqual([]);
  }
  expect(await accent()).toBe(readable('#ffd400', 'dark'));
  for (const route of ['pages/about/', 'pages/']) {
    await page.goto(url + route);
    expect(await defects(page)).toEqual([]);
  }

  const read = (pattern: string) =>
    globSync(pattern, { cwd: out })
      .map((file) => readFileSync(path.join(out, file), 'utf8'))
      .join();
  for (const file of ['favicon.svg', 'manifest.webmanifest'])
    expect(read(file)).toContain(readable('#ffd400', 'light'));
  expect(read('sitemap.xml')).toContain('https://club.example/wiki/pages/league/');
  for (const file of ['"pages/league/"', '"media/logo.png"', '"media/pages/kite.png"'])
    expect(read('offline/**/*.json')).toContain(file);
  expect(read('assets/gusts*.js')).toContain('Furthest drift');
});

test('a site and a game with no rulings say how to add one', async () => {
  const { url } = await publishSite(contentWith({ 'kites/rulings/dive.mdx': undefined }));
  const page = await newPage();
  for (const route of ['', 'kites/']) {
    await page.goto(url + route);
    expect(await page.locator('.first-ruling').innerText()).toMatch(
      /import .* --game kites.*new .* --game kites/s,
    );
    expect(await defects(page)).toEqual([]);
  }
});
