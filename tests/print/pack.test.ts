import jsQR from 'jsqr';
import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { nested } from '../../src/site/print/nest.ts';
import { defects, newPage } from '../support/browser.ts';
import { sharedSite } from '../support/shared-site.ts';

/** The text of each page, as the browser prints it. */
async function printed(page: Page, format = 'A4') {
  const { text } = await extractText(new Uint8Array(await page.pdf({ format })));
  return text.map((words) => words.replace(/\s+/g, ' '));
}

test('nesting renames ids and lowers headings, and leaves an entry’s words alone', async () => {
  const html =
    '<h2 id="why">Why<a href="#why" title="a > b"></a></h2><p>Write id="x" by a <button type="button" class="term" popovertarget="term:gust">gust</button></p><template data-widget="&quot;dice&quot;"></template>';
  expect(await nested(html, 'dive', (widget) => Promise.resolve(`<h3>${JSON.stringify(widget)}</h3>`))).toBe(
    '<h3 id="dive:why">Why<a href="#dive:why" title="a > b"></a></h3><p>Write id="x" by a <span>gust</span></p><h3>"dice"</h3>',
  );
});

test('a pack has verdicts by phase, then each ruling that holds with its worked example and QR code, in bounded parts', async () => {
  const { url } = await sharedSite('features');
  const page = await newPage({ deviceScaleFactor: 3 });
  await page.goto(`${url}pack/`);
  await page.getByRole('link', { name: 'Printable pack' }).click();
  await page.waitForURL(`${url}print/pack/`);

  const sheet = await page.locator('.quick-reference').innerText();
  expect(sheet).toMatch(
    /Launch\s+1\s+Indoors\?[^]*Landing\s+1\s+Indoors\?\s+Overrides .*Can a kite dive\?”\s+Never\./i,
  );
  const text = await page.locator('.pack').textContent();
  expect(text).not.toMatch(/Withdrawn\?|steeply|heron-king|selkie/);
  expect(text).toMatch(/As of \w+ \d+, \d{4}/);
  expect(text).toMatch(
    /1 spoiler, 1 superseded or withdrawn ruling, and 1 ruling that a house rule overrides/,
  );
  expect(text).toMatch(/A spoiler is left out here[^]*Windy[^]*Launch it\.[^]*Wait for wind\./);
  expect(await page.locator('.packed').count()).toBe(40);
  expect(await page.locator('#ruling-ours [data-answer]').innerText()).toContain('loses 4 hull');
  expect(await page.locator('.pack :is(button, input, select, details)').count()).toBe(0);
  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(ids).toHaveLength(new Set(ids).size);

  const { data, width, height } = PNG.sync.read(
    await page.locator('#ruling-ours [data-qr]:has(path[d])').screenshot(),
  );
  expect(jsQR(new Uint8ClampedArray(data), width, height)?.data).toMatch(
    new RegExp(`^${url}pack/ours/\\?rev=\\w+$`),
  );

  await page.getByRole('link', { name: 'Next part' }).click();
  await page.waitForURL(`${url}print/pack/2/`);
  expect(await page.locator('.packed h2').innerText()).toMatch(/^41 /);

  await page.goto(`${url}pack/ours/`);
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('[data-answer]').isVisible()).toBe(true);
  expect(await page.locator('.search-opener').isVisible()).toBe(false);
  expect(await page.locator('main').innerText()).toMatch(/Source\s+Club rules/);
  expect(await page.locator('main').innerText()).not.toContain('Tap, type');
  expect(await page.locator('.edit-links').isVisible()).toBe(false);
});

test('on paper, every page reference is true, and a long, wide table is whole', async () => {
  const { url } = await sharedSite('features');
  const page = await newPage();
  await page.goto(`${url}print/pack/`);
  const pages = await printed(page, 'Letter');
  pages.forEach((text, at) => expect(text).toContain(`Page ${at + 1} of ${pages.length}`));
  const references = [
    ...pages.join(' ').matchAll(/More (\d+)\? Yes, once a turn\. Official · 2\.0 p\. (\d+)/g),
  ];
  expect(references).toHaveLength(38);
  for (const [, slug, number] of references)
    expect(pages[Number(number) - 1]).toContain(`pack/more-${slug} `);
  expect(pages.join(' ').match(/r\d+c13/g)).toHaveLength(80);
  for (const text of pages.filter((text) => /r\d+c13/.test(text))) expect(text).toContain('Heading13');
});

test('a choice reaches across parts, and is in the address and on the paper', async () => {
  const { url } = await sharedSite('features');
  const page = await newPage();
  const titles = () => page.locator('.pack .packed h2').allInnerTexts();
  await page.goto(`${url}print/pack/?phase=landing&keyword=nothing`);
  // The house rule is found under the phase of the ruling that it overrides.
  await expect.poll(titles).toEqual(['1 Indoors?']);
  expect(await page.locator('.pack-status').innerText()).toContain('“nothing”');

  await page.getByText('Choose what to print').click();
  await page.route('**/print/pack/2/', (route) => route.abort(), { times: 1 });
  await page.getByLabel('CON', { exact: true }).check();
  await expect.poll(() => page.locator('.pack-status').innerText()).toContain('could not be fetched');
  expect(await page.locator('[data-chosen]').innerText()).toBe('Only: Landing');

  await page.getByLabel('House rules').check();
  await expect.poll(titles).toEqual(['1 Indoors?', '41 Zephyrs?']);
  expect(page.url()).toBe(`${url}print/pack/?authority=house&phase=landing&keyword=con`);
  expect(await defects(page)).toEqual([]);
  expect((await printed(page)).join(' ')).toMatch(/Only: House rules, Landing, CON.*pack\/zephyr/);

  await page.getByRole('button', { name: 'Clear the choice' }).click();
  await expect.poll(titles).toHaveLength(40);
  expect(await page.locator('.sheets').count()).toBe(0);
  expect((await fetch(`${url}keywords/pack/con_/`)).status).toBe(200);
});

test('the Oak & Iron pack takes at most 15 pages, and loses none of its words to them', async () => {
  const { url } = await sharedSite('bundled /');
  const page = await newPage();
  await page.goto(`${url}print/oak-and-iron/`);
  const pages = await printed(page, 'Letter');
  expect(pages.length).toBeLessThanOrEqual(15);
  expect(pages.at(-1)).toContain(`Page ${pages.length} of ${pages.length}`);
  const wordsIn = async (within: string) =>
    (await page.locator(`${within} .packed`).allTextContents()).join('');
  // A table that is split repeats its head.
  await page.locator('thead').evaluateAll((heads) => heads.forEach((head) => head.remove()));
  expect(await wordsIn('.sheets')).toBe(await wordsIn('.pack'));
});
