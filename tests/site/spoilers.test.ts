import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { defects, newPage, pagesOf } from '../support/browser.ts';
import { sharedSite } from '../support/shared-site.ts';

test('spoilers are found by search, but shown nowhere until the reader asks', async () => {
  const { url, out } = await sharedSite('features');
  const leaking = pagesOf(out).filter((page) =>
    /dragon/.test(readFileSync(path.join(out, page.replace(/(^|\/)$/, '$1index.html')), 'utf8')),
  );
  expect(leaking).toEqual(['spoilers/finale/']);

  const page = await newPage();
  for (const [word, shown] of Object.entries({
    griffin: 'Can a kite dive?',
    whim: 'Can a kite dive?',
    dragon: 'Scenario 9',
  })) {
    await page.goto(`${url}search/?q=${word}`);
    const result = await page.locator('a[data-result]').innerText();
    expect(result).toContain(shown);
    expect(result).not.toContain(word);
  }
  await page.locator('a[data-result]').click();
  await page.waitForURL(/finale/);
  expect((await page.title()) + (await page.locator('body').innerText())).not.toContain('dragon');
  await page.getByText('Show the spoiler').click();
  expect(await page.locator('main').innerText()).toMatch(/dragon burn[^]*dragon’s own[^]*breathes twice/);
  expect(await defects(page)).toEqual([]);

  await page.goto(`${url}spoilers/dive/`);
  expect(await page.locator('.prose').innerText()).toMatch(
    /Show the spoiler: Box 2\s+Old text no longer applies\s+Dive at whim/i,
  );
  expect(await defects(page)).toEqual([]);
});

test('spoilers with one label are numbered in search, and an opened one says its verdict once', async () => {
  const { url } = await sharedSite('features');
  const page = await newPage();
  await page.goto(`${url}search/?q=wyvern`);
  await expect
    .poll(async () => (await page.locator('a[data-result] .question').allInnerTexts()).sort())
    .toEqual(['Scenario 9 (1 of 2)', 'Scenario 9 (2 of 2)']);

  await page.goto(`${url}numbered/first/`);
  await page.getByText('Show the spoiler').click();
  expect((await page.getByRole('heading', { name: 'The wyvern flies' }).boundingBox())?.height).toBe(1);
  expect(await page.locator('[data-verdict]').innerText()).toBe('The wyvern flies first.');
  expect(await defects(page)).toEqual([]);
});
