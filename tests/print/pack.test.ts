import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { nested } from '../../src/site/print/nest.ts';
import { defects, newPage } from '../support/browser.ts';
import { sharedSite } from '../support/shared-site.ts';

test('nesting renames ids and lowers headings, and leaves an entry’s words alone', () => {
  const html =
    '<h2 id="why">Why<a href="#why" title="a > b"></a></h2><p>Write id="x" by a <button type="button" class="term" popovertarget="term:gust">gust</button></p>';
  expect(nested(html, 'dive')).toBe(
    '<h3 id="dive:why">Why<a href="#dive:why" title="a > b"></a></h3><p>Write id="x" by a <span>gust</span></p>',
  );
});

test('a pack has verdicts by phase, then each standing ruling with its worked example and QR code, in bounded parts', async () => {
  const { url } = await sharedSite('features');
  const page = await newPage({ deviceScaleFactor: 3 });
  await page.goto(`${url}pack/`);
  await page.getByRole('link', { name: 'Printable pack' }).click();

  const sheet = await page.locator('.quick-reference').innerText();
  expect(sheet).toMatch(/Launch\s+2 Indoors\?[^]*Landing\s+1 Can a kite dive\?\s+The house rule: Never\./i);
  expect(await page.locator('main').innerText()).not.toContain('Withdrawn?');
  expect(await page.locator('.packed').count()).toBe(40);
  expect(await page.locator('#ruling-dive [data-answer]').innerText()).toContain('loses 4 hull');
  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(ids).toHaveLength(new Set(ids).size);

  const { data, width, height } = PNG.sync.read(
    await page.locator('#ruling-dive [data-qr]:has(path[d])').screenshot(),
  );
  expect(jsQR(new Uint8ClampedArray(data), width, height)?.data).toMatch(
    new RegExp(`^${url}pack/dive/\\?rev=\\w+$`),
  );
  expect(await defects(page)).toEqual([]);

  await page.getByRole('link', { name: 'Next part' }).click();
  expect(await page.locator('.packed h2').innerText()).toMatch(/^41 /);

  await page.goto(`${url}pack/dive/`);
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('[data-answer]').isVisible()).toBe(true);
  expect(await page.locator('.search-opener').isVisible()).toBe(false);
  expect(await page.locator('main').innerText()).toMatch(/Source\s+Kites FAQ/);
  expect(await page.locator('.edit-links').isVisible()).toBe(false);
});
