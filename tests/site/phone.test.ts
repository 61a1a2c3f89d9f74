import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { defects, newPage } from '../support/browser.ts';
import { sharedSite } from '../support/shared-site.ts';

const edges = (target: Locator) =>
  target.first().evaluate((element) => {
    const { top, bottom, left } = element.getBoundingClientRect();
    return { top, bottom, left };
  });

test('on a 360 px screen, nothing that a player needs is cut, covered or out of sight', async () => {
  const { url } = await sharedSite('plain');
  const page = await newPage();

  await page.goto(url);
  await page.getByRole('searchbox').fill('dive');
  expect((await edges(page.locator('a[data-result] p + p'))).bottom, 'above the keyboard').toBeLessThan(340);
  expect(await defects(page)).toEqual([]);

  await page.goto(`${url}boats/half/`);
  await page.locator('[data-ready]').waitFor();
  const stepper = page.locator('.w-stepper');
  const rival = await edges(page.locator('output[name="rival-rolled"]'));
  expect(rival.bottom - (await edges(stepper)).top, 'input and rival on one screen').toBeLessThan(560);

  const name = page.locator('.brand span');
  const isCut = await name.evaluate(
    (span) => span.scrollWidth > span.clientWidth || span.scrollHeight > span.clientHeight + 2,
  );
  expect(isCut, 'the name beside a wide logo').toBe(false);
  const atRest = await edges(name);
  await page.keyboard.press('Tab');
  expect(await edges(name), 'the name under the skip link').toEqual(atRest);

  await page.setViewportSize({ width: 360, height: 480 });
  await page.goto(`${url}boats/long/`);
  await page.locator('[data-ready]').waitFor();
  const answer = page.locator('.w-answer');
  await stepper.first().evaluate((first) => first.scrollIntoView(false));
  expect((await edges(answer)).top, 'the clinging answer').toBeGreaterThan((await edges(stepper)).bottom);
  await page.evaluate(() => scrollBy(0, 60));
  expect((await edges(answer)).bottom, 'the clinging answer').toBeLessThanOrEqual(480);
});

test('in dark mode, a logo keeps a light background', async () => {
  const page = await newPage({ colorScheme: 'dark' });
  await page.goto((await sharedSite('plain')).url);
  const behind = await page.locator('.brand img').evaluate((logo) => getComputedStyle(logo).backgroundColor);
  expect(behind).toMatch(/^rgb\(2\d\d, 2\d\d, 2\d\d\)$/);
});
