import type { Page } from 'playwright-core';
import { expect, inject, test } from 'vitest';
import { defects, newPage } from '../support/browser.ts';

const { url } = inject('sites')[1]!;

const slugs = (page: Page) =>
  page
    .locator('a[data-result]')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')!.split('/').at(-2)));
const first = (page: Page) => expect.poll(async () => (await slugs(page))[0]);

test.each(['/', 'Control+k'])('%s opens search from a ruling, and Escape closes it', async (key) => {
  const page = await newPage();
  await page.goto(`${url}war-at-sea/smoke-screens/`);
  await page.keyboard.press(key);
  await page.keyboard.type('doughty');
  await first(page).toBe('doughty');
  await page.keyboard.press('Escape');
  expect(await page.locator('dialog').isVisible()).toBe(false);
});

test('nothing of search loads until it is wanted', async () => {
  const page = await newPage();
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(url, { waitUntil: 'networkidle' });
  expect(requests.filter((address) => /pagefind|mount/.test(address))).toEqual([]);
  await page.getByRole('searchbox').fill('doughty');
  await first(page).toBe('doughty');
  expect(requests.filter((address) => /pagefind/.test(address))).not.toEqual([]);
});

test('a result is an answer, with the typo’s correction shown and the matches marked', async () => {
  const page = await newPage();
  await page.goto(`${url}search/?q=do+I+round+up+riging`);
  await first(page).toBe('targeted-attack-dice');
  const result = page.locator('a[data-result]').first();
  expect(await result.innerText()).toMatch(
    /How many dice[^]*rounded down[^]*Community\s+Current\s+Oak & Iron\s+2\.0 rules/,
  );
  expect(await result.locator('mark').allInnerTexts()).toContain('rigging');
  expect(await page.getByRole('status').innerText()).toContain('rigging');
  expect(await defects(page)).toEqual([]);
});

test('a glossary term gives its definition', async () => {
  const page = await newPage();
  await page.goto(`${url}search/?q=LOF`);
  expect(await page.locator('[data-definition]').innerText()).toContain(
    'The line from a cannon to its target',
  );
  expect(await defects(page)).toEqual([]);
});

test('filters show counts, narrow the results and stay in the address, and Back undoes one', async () => {
  const page = await newPage();
  await page.goto(`${url}search/?q=attack&game=oak-and-iron`);
  await page.getByLabel('Phase').selectOption('movement');
  await page.getByLabel('Keyword').selectOption({ label: 'Dispatch Ship (1)' });
  await expect.poll(() => slugs(page)).toEqual(['dispatch-ship']);
  expect(new URL(page.url()).search).toBe('?q=attack&game=oak-and-iron&keyword=dispatch-ship&phase=movement');
  await page.goBack();
  await expect.poll(async () => (await slugs(page)).length).toBeGreaterThan(1);
  expect(await page.getByLabel('Keyword').inputValue()).toBe('');
});

test('the chosen game is remembered and plainly shown, but does not change a shared link', async () => {
  const page = await newPage();
  await page.goto(`${url}search/?q=marines`);
  await page.getByRole('combobox', { name: 'Game' }).selectOption('pirates-csg');
  await page.goto(`${url}war-at-sea/`);
  await page.keyboard.press('/');
  await page.keyboard.type('marines');
  await first(page).toBe('broadsides-marines');
  expect(await slugs(page)).not.toContain('marines-buccaneers');
  expect(await page.locator('.scope').innerText()).toContain('Searching only Pirates CSG');
  expect(await defects(page)).toEqual([]);

  await page.goto(`${url}search/?q=marines`);
  await expect.poll(() => slugs(page)).toContain('marines-buccaneers');
});

test.each(['', 'war-at-sea/'])(
  'from /%s, the keyboard opens a result and Back returns to the results',
  async (start) => {
    const page = await newPage();
    await page.goto(url + start);
    await page.keyboard.press('/');
    await page.keyboard.type('careful aim');
    await first(page).toBe('careful-aim');
    const isOnResult = () => page.evaluate(() => document.activeElement!.hasAttribute('data-result'));
    await expect
      .poll(() => page.evaluate(() => location.search + history.state?.search))
      .toContain('careful+aim');
    await expect.poll(() => page.locator('[aria-busy=true]').count()).toBe(0);
    while (!(await isOnResult())) await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await page.waitForURL(/careful-aim\/$/);
    await page.goBack();
    await page.locator('a[data-result]').first().waitFor();
    expect(await page.getByRole('searchbox').inputValue()).toBe('careful aim');
  },
);

test('showing more moves the keyboard to the first new result', async () => {
  const page = await newPage();
  await page.goto(`${url}search/?q=attack`);
  await page.getByRole('button', { name: 'Show more' }).press('Enter');
  await page.locator('li:nth-child(9) > a[data-result]:focus').waitFor();
  expect((await slugs(page)).length).toBeGreaterThan(8);
});

test('a question that the site does not answer gets no result', async () => {
  const page = await newPage();
  await page.goto(`${url}search/?q=how+much+does+a+space+marine+cost`);
  expect(await page.locator('[data-no-result]').textContent()).toContain('No ruling found');
  expect(await slugs(page)).toEqual([]);
  expect(await defects(page)).toEqual([]);
});

test('a slow earlier query never replaces a later one', async () => {
  const page = await newPage();
  await page.goto(`${url}search/?q=doughty`);
  await first(page).toBe('doughty');
  const held: (() => Promise<void>)[] = [];
  await page.route('**/fragment/**', (route) => void held.push(() => route.continue()));
  await page.getByRole('searchbox').fill('torpedo');
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await page.getByRole('searchbox').fill('doughty');
  await expect.poll(() => page.url()).toContain('doughty');
  const answered = page.waitForResponse('**/fragment/**');
  await Promise.all(held.map((release) => release()));
  await answered;
  await page.waitForTimeout(500);
  expect((await slugs(page))[0]).toBe('doughty');
});

test.each(['pagefind/**', 'pagefind/fragment/**', 'pagefind/index/**', 'assets/mount*'])(
  'when %s fails to load, search says so and can be retried',
  async (files) => {
    const page = await newPage();
    await page.route(`**/${files}`, (route) => route.abort());
    await page.goto(url);
    await page.getByRole('searchbox').fill('doughty');
    const retry = page.getByRole('button', { name: 'Try again' });
    await retry.waitFor();
    expect(await page.locator('[data-search]').innerText()).toContain('Search could not load');
    expect(await page.locator('[data-no-result]').count()).toBe(0);
    await page.unrouteAll();
    await retry.click();
    await page.locator('a[data-result]', { hasText: 'Doughty' }).first().waitFor();
  },
);
