import { globSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { defects, newPage } from '../support/browser.ts';
import { BASES } from '../sites/index.ts';
import { sharedSite } from '../support/shared-site.ts';

describe.each(BASES)('under %s', async (base) => {
  const { url } = await sharedSite(`bundled ${base}`);

  test('a player searches, opens a ruling, changes its widget and reloads to the same state', async () => {
    const page = await newPage();
    await page.goto(url);
    await page
      .getByRole('searchbox')
      .or(page.getByRole('combobox', { name: 'Search the rulings' }))
      .fill('rigging rounded down');
    const result = page.locator('a[data-result]', { hasText: 'Half your dice, rounded down' });
    await result.click();
    await page.waitForURL(`${url}oak-and-iron/targeted-attack-dice/`);

    const rolled = page.locator('[data-widget][data-ready] output[name="rolled"]');
    expect(await rolled.textContent()).toBe('3');
    await page.getByRole('spinbutton').first().fill('11');
    await page.keyboard.press('Tab');
    await expect.poll(() => rolled.textContent()).toBe('5');
    await expect.poll(() => new URL(page.url()).searchParams.get('dice')).toBe('11');

    await page.reload();
    expect(await rolled.textContent()).toBe('5');
    expect(await page.getByRole('spinbutton').first().inputValue()).toBe('11');
  });

  test('without JavaScript, a reader browses to a ruling, sees it worked out and opens a term', async () => {
    const page = await newPage({ javaScriptEnabled: false });
    await page.goto(url);
    await page.getByRole('link', { name: 'WW1 battleships' }).click();
    await page.getByRole('link', { name: 'Do heavy guns always do double hull damage?' }).click();
    expect(await page.locator('output[name="hull"]').textContent()).toBe('4');
    expect(await page.locator('.term-popover:visible').count()).toBe(0);
    await page.locator('button.term').first().click();
    await page.getByRole('link', { name: 'Open the glossary' }).click();
    await page.waitForURL(/glossary\/ww1-battleships\/#.+/);
    expect(await page.locator('.glossary > :target').count()).toBe(1);
  });

  test('a wrong address offers the ruling that it probably meant', async () => {
    const page = await newPage();
    expect((await page.goto(`${url}oak-and-iron/cut-free/`))?.status()).toBe(404);
    const first = page.locator('a[data-result]').first();
    expect(await first.getAttribute('href')).toContain('/oak-and-iron/cut-free-immobile/');
  });

  test('the API lists every ruling with its address and frontmatter', async () => {
    const rulings = await (await fetch(`${url}api/v1/rulings.json`)).json();
    expect(rulings).toHaveLength(globSync('content/*/rulings/*.mdx').length);
    expect(rulings).toContainEqual(
      expect.objectContaining({
        id: 'oak-and-iron/targeted-attack-dice',
        url: `${new URL(url).pathname}oak-and-iron/targeted-attack-dice/`,
        game: 'oak-and-iron',
        phase: ['attack'],
        source: 'table-rulings',
      }),
    );
  });
});

const { url } = await sharedSite('bundled /');

test('an addendum shows its parent, and the parent its addenda', async () => {
  const page = await newPage();
  await page.goto(`${url}oak-and-iron/careful-aim/`);
  await page.locator('.parent-link a', { hasText: 'How many dice' }).click();
  await page.waitForURL(/targeted-attack-dice/);
  expect(await page.locator('section:has(> #addenda) a.question').count()).toBe(5);
});

test('a game lists its phases in turn order', async () => {
  const page = await newPage();
  await page.goto(`${url}oak-and-iron/`);
  const phases = await page.locator('.turn a').allInnerTexts();
  expect(phases.map((text) => text.split(/\s/)[0])).toEqual([
    'Setup',
    'Initiative',
    'Movement',
    'Attack',
    'End',
  ]);
});

test('an open term passes axe', async () => {
  const page = await newPage();
  await page.goto(`${url}oak-and-iron/careful-aim/`);
  await page.locator('button.term').first().click();
  expect(await defects(page)).toEqual([]);
});
