import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { newPage } from '../support/browser.ts';
import { sharedSite } from '../support/shared-site.ts';

const { url } = await sharedSite('bundled /club/wiki/');
const PAGE = `${url}calculators/ww1-battleships/`;
const fold = (page: Page, slug: string) => page.locator(`#calculator-${slug}`);
const toggle = (page: Page, slug: string) => fold(page, slug).locator('> summary').click();
const protection = (page: Page) =>
  page.locator('[data-ready]').getByRole('spinbutton', { name: 'Protection' });
const opened = (page: Page) =>
  page.locator('.calculator[open]').evaluateAll((all) => all.map(({ id }) => id));

test('a reload returns to the calculator in use, and its inputs go to the ruling and back', async () => {
  const page = await newPage();
  await page.goto(PAGE);
  await toggle(page, 'damage-roll');
  await protection(page).fill('3');
  await toggle(page, 'damage-roll');
  await page.getByText('Jump to a calculator').click();
  await page.locator('.jump-list a[href="#calculator-heavy-guns"]').click();
  await protection(page).fill('1');

  await page.reload();
  expect(await protection(page).inputValue()).toBe('1');
  expect(await opened(page)).toEqual(['calculator-heavy-guns']);
  const { y, height } = (await fold(page, 'heavy-guns').boundingBox())!;
  expect([y < 200, y + height > 640]).toEqual([true, true]);

  await fold(page, 'heavy-guns').getByRole('link', { name: 'Read the ruling' }).click();
  await page.waitForURL(/ww1-battleships\/heavy-guns\/\?firepower=2&protection=1&/);
  await protection(page).fill('0');
  await page.getByRole('link', { name: /among the .* calculators/ }).click();
  await page.waitForURL(/calculators/);
  expect(await protection(page).inputValue()).toBe('0');
  expect(await opened(page)).toEqual(['calculator-heavy-guns']);
});

test('a calculator opened without a signal says so, and loads when it is opened again', async () => {
  const page = await newPage();
  await page.goto(PAGE);
  await page.route('**/assets/**', (route) => route.abort());
  await toggle(page, 'heavy-guns');
  await fold(page, 'heavy-guns').getByText('The calculator did not load').waitFor();
  await page.unrouteAll();
  await toggle(page, 'heavy-guns');
  await toggle(page, 'heavy-guns');
  expect(await protection(page).inputValue()).toBe('2');
});

test('without a signal, the citing bar’s message stays on the screen', async () => {
  const page = await newPage();
  await page.goto(`${url}oak-and-iron/bold-fatigue-and-fortune/`);
  await page.route('**/assets/**', (route) => route.abort());
  await page.getByRole('button', { name: 'Show across the table' }).click();
  const right = await page
    .getByText('That did not load')
    .evaluate((message) => message.getBoundingClientRect().left + message.scrollWidth);
  expect(right).toBeLessThanOrEqual(360);
});
