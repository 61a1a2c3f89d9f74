import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { readable } from '../../src/core/content/theme.ts';
import { defects, newPage, publishSite } from '../support/browser.ts';
import { ROOT } from '../support/cli.ts';
import { contentWith, entry } from '../support/content.ts';
import { clubWith } from './club.ts';

const picture = new PNG({ width: 72, height: 72 });
const PICTURE = PNG.sync.write(Object.assign(picture, { data: picture.data.fill(150) }));
const LINKS = 'See [[drift]] and [[Gust]], not \\[\\[this]].\n\n![A kite](kite.png)';

test("a club's logo, colour, links, pages and widget all reach its site", { timeout: 180_000 }, async () => {
  const club = clubWith({
    'content/site.yaml': `name: Harbour Gamers\nlogo: logo.png\ncolour: #FFD400\nlinks:\n  - { text: League, to: /pages/league/ }\n  - { text: Forum, to: "https://forum.example/" }\n`,
    'content/logo.png': PICTURE,
    'content/kites/glossary.yaml': '- term: Gust\n  definition: A push of wind.\n',
    'content/kites/rulings/dive.mdx': entry({}, LINKS),
    'content/kites/rulings/kite.png': PICTURE,
    'content/pages/kite.png': PICTURE,
    'content/pages/league.mdx': `---\ntitle: League rules\n---\n${LINKS}\n\n<Note>Be kind.</Note>\n`,
    'content/pages/about.mdx': readFileSync(path.join(ROOT, 'content/pages/about.mdx')),
  });
  const { url, out } = await publishSite(
    path.join(club, 'content'),
    '--widgets',
    path.join(club, 'widgets'),
    '--site',
    'https://club.example/wiki/',
  );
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

test('a site and a game with no rulings say how to add one', { timeout: 180_000 }, async () => {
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
