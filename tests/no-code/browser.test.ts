import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { defects, newPage } from '../support/browser.ts';
import { PASS } from '../sites/features.ts';
import { sharedSite } from '../support/shared-site.ts';

test('a keeper’s components work on their ruling and among the game’s calculators', async () => {
  const { url, out } = await sharedSite('features');
  expect(existsSync(path.join(out, 'calculators/empty'))).toBe(false);
  const page = await newPage();
  const live = (prefix: string) => page.locator(`[data-ready][data-prefix="${prefix}"]`);
  const answer = (prefix: string) => expect.poll(() => live(prefix).locator('[data-answer]').textContent());

  await page.goto(`${url}components/dive/`);
  await page.locator('[data-ready]').nth(4).waitFor();
  await page.getByRole('button', { name: 'Increase Dice' }).first().click();
  await live('w3').getByRole('spinbutton').fill('11');
  await live('w4').getByRole('button', { name: '3 squares' }).click();
  await live('w5').getByLabel('The square ahead is clear').check();
  await page.reload();
  await answer('w3').toBe('Roll 11: Squall.');
  await answer('w4').toBe('Kite Box, Wind Strong: 3 squares.');
  await answer('w5').toBe('Yes, launch the kite.');
  await expect.poll(() => page.locator('output[name="chance"]').first().textContent()).toBe('40.7%');
  expect(await defects(page)).toEqual([]);

  await page.goto(`${url}components/`);
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const code = () =>
    fetched.flatMap((file) => /assets\/(checklist|lookup|dice-pool)\./.exec(file)?.[1] ?? []);
  await page.getByRole('link', { name: 'Calculators', exact: true }).first().click();
  await page.waitForURL(/calculators/);
  const questions = page.locator('.calculator > summary');
  expect(await questions.allInnerTexts()).toEqual(['May I launch?', 'Can a kite dive?']);
  expect(code()).toEqual([]);
  await questions.first().click();
  await live('launch').getByLabel('Windy').check();
  expect(code()).toEqual(['checklist']);
  await page.reload();
  await answer('launch').toBe(PASS);
  expect(await page.locator('.calculator[open]').count()).toBe(1);
  await questions.last().click();
  await answer('dive.w3').toBe('Roll 2: Calm.');
  expect(await defects(page)).toEqual([]);
});
