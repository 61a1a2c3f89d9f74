import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { startHost } from '../offline/host.ts';
import { SECRETS } from '../sites/campaign.ts';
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

test('an opened spoiler says its verdict once', async () => {
  const { url } = await sharedSite('features');
  const page = await newPage();
  await page.goto(`${url}numbered/first/`);
  await page.getByText('Show the spoiler').click();
  expect((await page.getByRole('heading', { name: 'The wyvern flies' }).boundingBox())?.height).toBe(1);
  expect(await page.locator('[data-verdict]').innerText()).toBe('The wyvern flies first.');
  expect(await defects(page)).toEqual([]);
});

const shown = (page: Page) => page.locator('body').innerText();
const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).click();
const questions = (page: Page) => page.locator('.question:visible').allInnerTexts();

test('no page or feed but a ruling’s own holds what its spoilers hide', async () => {
  const { out } = await sharedSite('features');
  const holding = globSync('**/*.{html,xml}', { cwd: out }).filter((file) =>
    SECRETS.test(readFileSync(path.join(out, file), 'utf8')),
  );
  expect(holding.filter((file) => !/^campaign.(meteor-\d|prism|dive)/.test(file))).toEqual([]);
  const read = (file: string) => readFileSync(path.join(out, file, 'index.html'), 'utf8');
  expect(read('calculators/campaign')).toContain('The lava is hot');
  expect(read('campaign/dive')).not.toContain('Linked from');
});

test.for([true, false])('no link opens a spoiler (scripts: %s)', async (javaScriptEnabled) => {
  const { url, out } = await sharedSite('features');
  const page = await newPage({ javaScriptEnabled, viewport: { width: 1280, height: 640 } });
  const [paragraph] = /(?<=id=")p\.\w+/.exec(readFileSync(`${out}/campaign/meteor-0/index.html`, 'utf8'))!;
  const links = [
    `meteor-0/#${paragraph}`,
    'meteor-1/#:~:text=stares',
    'dive/#manticore',
    'meteor-2/#verdict',
    'dive/#:~:text=roars',
    'meteor-3/#stare',
  ];
  for (const link of links) {
    await page.goto(`${url}campaign/${link}`);
    expect(await shown(page), link).not.toMatch(SECRETS);
  }
  await page.getByText('Show the spoiler').click();
  expect(await shown(page)).toContain('The basilisk stares.');
  if (javaScriptEnabled)
    await expect.poll(async () => (await page.locator('#stare').boundingBox())!.y).toBeLessThan(640);
  else {
    await page.goto(`${url}campaign/`);
    expect(await page.locator('[data-lock] a:visible').count(), 'each ruling can be reached').toBe(8);
  }
});

test('citing a ruling, and what changed in it, leave its spoilers covered', async () => {
  const { url } = await sharedSite('features');
  const page = await newPage();
  const json = [{ part: 'body', runs: [['del', 'A kraken.']], spoiler: true }];
  await page.route('**/00000000.json', (route) => route.fulfill({ json }));
  await page.goto(`${url}campaign/dive/?rev=00000000`);
  await page.locator('.difference').waitFor();
  await press(page, 'Show across the table');
  await expect.poll(() => page.locator('dialog[open] .cite-result').count()).toBe(1);
  expect(await shown(page)).not.toMatch(SECRETS);
  await page.keyboard.press('Escape');
  await page.locator('.difference').getByText('Show the spoiler').click();
  expect(await shown(page)).toContain('A kraken.');
});

test('a label is one row until it is unlocked, which holds for its pages and search until it is locked', async () => {
  const { url } = await sharedSite('features');
  const page = await newPage();
  await page.goto(`${url}keywords/campaign/lava/`);
  expect(await page.locator('.ruling-list > li:visible').allInnerTexts()).toEqual([
    expect.stringContaining('Is lava hot?'),
    expect.stringMatching(/^Meteor\s+7 hidden rulings\s+Unlock$/),
    expect.stringMatching(/^Prism\s+1 hidden ruling\s+Unlock$/),
  ]);
  await press(page, 'Unlock “Meteor” on this device');
  await expect.poll(() => shown(page)).toMatch(/Does basilisk 6 melt\?\s+Basilisk 6 melts\./);
  expect(await shown(page)).not.toContain('kraken');
  expect(await defects(page)).toEqual([]);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([
    expect.stringMatching(/^casebook:\/club\/:unlocked:campaign\//),
  ]);

  await page.getByRole('link', { name: 'Does basilisk 3 melt?' }).click();
  await page.locator('[data-verdict]').waitFor();
  await page.goto(`${url}search/?q=basilisk`);
  await expect.poll(() => questions(page)).toHaveLength(5);
  expect(await shown(page)).toMatch(/Does basilisk \d melt\?\s+Basilisk \d melts\./);
  await press(page, 'Lock “Meteor” again');
  await expect.poll(() => questions(page)).toEqual(['Meteor']);
  expect(await shown(page)).toContain('7 hidden rulings');
  expect(await page.getByRole('button', { name: 'Show more' }).count()).toBe(0);
  expect(await defects(page)).toEqual([]);
  await page.goBack();
  await page.getByText('Show the spoiler').waitFor();
  expect(await shown(page)).not.toMatch(SECRETS);

  // The same label in another game is another lock.
  await page.goto(`${url}search/?q=wyvern`);
  await press(page, /^Unlock/);
  await expect.poll(() => shown(page)).toContain('The wyvern lands last.');
  await page.goto(`${url}spoilers/finale/`);
  expect(await shown(page)).not.toContain('dragon');
});

test('without storage a label unlocks for the page, and without its file the rulings can still be opened', async () => {
  const { url } = await sharedSite('features');
  const page = await newPage();
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Switched off.', 'SecurityError');
      },
    }),
  );
  await page.route('**/spoilers_*.json', (route) => route.abort(), { times: 1 });
  await page.goto(`${url}campaign/`);
  await press(page, /^Unlock “Meteor”/);
  await expect.poll(() => shown(page)).toMatch(/this page only[^]*could not be loaded[^]*Meteor \(7 of 7\)/);
  await press(page, /^Lock “Meteor”/);
  await press(page, /^Unlock “Meteor”/);
  await expect.poll(() => shown(page)).toContain('Basilisk 6 melts.');
  expect(await shown(page)).not.toContain('could not be loaded');
});

test('a label unlocks offline in a saved game', async () => {
  const { out } = await sharedSite('features');
  const host = await startHost({ '/club/': out });
  const page = await newPage({ serviceWorkers: 'allow' });
  await page.goto(`${host.origin}/club/campaign/`);
  await page.getByText(/This game: /).waitFor();
  await press(page, 'Save for offline');
  await page.getByText('Saved on').waitFor();
  host.stop();
  await page.goto(`${host.origin}/club/keywords/campaign/lava/`);
  await press(page, /^Unlock “Prism”/);
  await page.getByRole('link', { name: 'Is the kraken wet?' }).click();
  await page.locator('[data-verdict]').waitFor();
});
