import jsQR from 'jsqr';
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { defects, newPage } from '../support/browser.ts';
import { BASES } from '../sites/index.ts';
import { sharedSite } from '../support/shared-site.ts';

test.each(BASES)('under %s, a cited link and its QR code reopen what was on screen', async (base) => {
  const { url, out } = await sharedSite(`published ${base}`);
  const page = await newPage({ permissions: ['clipboard-read', 'clipboard-write'], deviceScaleFactor: 2 });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await page.goto(`${url}cite/dive/?rev=older&utm=1`);
  const revision = await page.locator('article').getAttribute('data-revision');
  const input = page.locator('[data-widget][data-ready] input:is([type=number], [inputmode])').first();
  const untouched = await page.locator('[data-answer]').innerText();
  await press('Copy link');
  await page.getByRole('status').getByText('Link copied').waitFor();
  expect(await clipboard()).toMatch(new RegExp(`^${url}cite/dive/\\?(?!utm).+&rev=${revision}$`));

  // So many changes at once that the address is held back.
  await input.evaluate((box: HTMLInputElement) => {
    for (const value of [...Array.from({ length: 30 }, (_, at) => 2 + (at % 2)), 11]) {
      box.value = String(value);
      box.dispatchEvent(new Event('input', { bubbles: true }));
    }
    document.querySelector<HTMLElement>('.cite button')?.click();
  });
  await expect.poll(clipboard).toContain('=11');
  const link = await clipboard();
  const answer = await page.locator('[data-answer]').innerText();
  expect(answer).not.toBe(untouched);

  await press('Show across the table');
  expect(await page.locator('.cite-table').innerText()).toContain(answer);
  expect(await page.locator('.cite-result small').innerText()).toMatch(/^Assumed.*: Faces.*: 1$/);
  expect(await defects(page)).toEqual([]);
  const { data, width, height } = PNG.sync.read(await page.locator('.cite-table img').screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height, { inversionAttempts: 'dontInvert' })?.data).toBe(
    link,
  );
  await page.keyboard.press('Escape');

  // As on plain http.
  await page.evaluate(() =>
    Object.defineProperty(navigator, 'clipboard', { value: undefined, configurable: true }),
  );
  await press('Cite…');
  await page.getByLabel('Link to', { exact: true }).selectOption({ index: 3 });
  await press('Copy');
  await page.evaluate(() => Reflect.deleteProperty(navigator, 'clipboard'));
  const cited = await clipboard();
  expect(cited).toMatch(
    /^Can a kite dive\?\nYes, once a turn.\n“Inferred.*Rain does not.”\nOfficial · Current · 2/,
  );
  expect(await defects(page)).toEqual([]);

  const other = await newPage();
  await other.goto(cited.split('\n').at(-1) ?? '');
  expect(await other.locator('[data-ready] input:is([type=number], [inputmode])').first().inputValue()).toBe(
    '11',
  );
  expect(await other.locator('[data-answer]').innerText()).toBe(answer);
  expect(await other.locator(':target').innerText()).toContain('Rain does not.');
  expect(await other.locator('.contents').textContent()).not.toContain('Footnotes');

  const read = (file: string) => readFileSync(`${out}/${file}`, 'utf8');
  const address = `https://club.example${base}cite/old/`;
  await other.goto(`${url}cite/old/`);
  const meta = (name: string) => other.locator(`[property="og:${name}"]`).getAttribute('content');
  expect(await meta('url')).toBe(address);
  expect(await meta('description')).toMatch(/^This ruling has been withdrawn/);
  expect(await meta('image')).toBe(`https://club.example${base}cards/rulings/cite/old.png`);
  expect(PNG.sync.read(readFileSync(`${out}/cards/rulings/cite/old.png`)).width).toBe(1200);
  expect(await other.locator('[type="application/ld+json"]').textContent()).toContain('\\u003c/script>');
  expect(read('sitemap.xml')).toContain(`<loc>${address}</loc>`);
  expect(read('robots.txt')).toContain(`${base}sitemap.xml`);
  for (const file of ['404.html', 'search/index.html']) expect(read(file)).toContain('noindex');
});
