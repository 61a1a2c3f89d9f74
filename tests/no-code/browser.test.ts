import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { defects, newPage, publishSite } from '../support/browser.ts';
import { contentWith, entry, KITES } from '../support/content.ts';
import { docExamples } from '../support/docs.ts';

test('a keeper’s components work on their ruling and among the game’s calculators', async () => {
  const examples = docExamples('keeper-widgets.md', 'mdx').map(({ code }) => code);
  const markup = '<img src=x> & {6*7}';
  const launch = `[All](/calculators/kites/)\n\n<Checklist pass="${markup}" fail="No.">\n\n- Windy\n\n</Checklist>`;
  const content = contentWith({
    'kites/rulings/dive.mdx': entry({ phase: 'flight' }, examples.join('\n')),
    'kites/rulings/launch.mdx': entry({ title: 'May I launch?', phase: 'launch' }, launch),
    'plain/game.yaml': KITES.replace('Kites', 'Plain'),
  });
  const { url, out } = await publishSite(content, '--base', '/club/');
  expect(existsSync(path.join(out, 'calculators/plain'))).toBe(false);
  const page = await newPage();
  const live = (prefix: string) => page.locator(`[data-ready][data-prefix="${prefix}"]`);
  const answer = (prefix: string) => expect.poll(() => live(prefix).locator('[data-answer]').textContent());

  await page.goto(`${url}kites/dive/`);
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

  await page.goto(`${url}kites/`);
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
  await answer('launch').toBe(markup);
  expect(await page.locator('.calculator[open]').count()).toBe(1);
  await questions.last().click();
  await answer('dive.w3').toBe('Roll 2: Calm.');
  expect(await defects(page)).toEqual([]);
});
