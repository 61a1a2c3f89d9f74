import { expect, test } from 'vitest';
import { sharedBadges } from '../../src/site/badges.ts';
import { pagedPaths } from '../../src/site/paging.ts';
import { defects, newPage } from '../support/browser.ts';
import { sharedSite } from '../support/shared-site.ts';

test('a badge is shared only if there are several rows and each has it', () => {
  const [official, draft] = [
    { text: 'Official', kind: 'official' },
    { text: 'Draft', kind: 'draft' },
  ];
  expect(sharedBadges([[official, draft], [official], [draft, official]])).toEqual([official]);
  expect(sharedBadges([[official], [{ text: 'Official' }]])).toEqual([]);
  expect(sharedBadges([[official]])).toEqual([]);
});

test('a page does not split a spoiler label that fits on one, and no page is lost', () => {
  const pages = (locks: string) => {
    const items = [...locks].map((letter) => ({ letter, lock: letter === '.' ? undefined : letter }));
    const paths = pagedPaths({ items, size: 3, route: '/' }, {}, {});
    return paths.map(({ props }) => props.page.items.map(({ letter }) => letter).join(''));
  };
  expect(pages('..aab.cc')).toEqual(['..', 'aab.', 'cc']);
  expect(pages('.aaaaaa')).toEqual(['.', 'aaaaa', 'a']);
  expect(pages('aaaa')).toEqual(['aaa', 'a']);
});

test('a badge that every row shares is said once, in a list and in search', async () => {
  const { url } = await sharedSite('features');
  const page = await newPage();
  for (const list of ['keywords/long/wind/', 'search/?game=long&keyword=wind']) {
    await page.goto(url + list);
    expect(await page.locator('.shared').innerText()).toMatch(/All of these:\s+Official\s+Current[^]*2\.0/);
    expect(await page.locator('.ruling-list .standing > *').count()).toBe(0);
  }
  await page.goto(`${url}sharing/`);
  expect(await page.locator('.shared .badge').allInnerTexts()).toEqual(['Current']);
  expect(await page.locator('.ruling-list .badge').allInnerTexts()).toEqual([
    'Official',
    'House rule applies',
    'House rule',
  ]);
});

test('a long game opens on its sections, and its whole list is one link away', async () => {
  const { url } = await sharedSite('features');
  const page = await newPage();
  await page.goto(`${url}long/`);
  expect(await page.locator('a.question').count()).toBe(0);
  expect(await page.locator('.game-sections .chips a').count()).toBe(48);
  expect(await defects(page)).toEqual([]);
  await page.getByRole('link', { name: 'All rulings 61' }).click();
  await page.waitForURL(`${url}long/page_1/`);
  await page.goto(`${url}long/page_2/`);
  await page.getByRole('link', { name: 'Page 1' }).click();
  await page.waitForURL(`${url}long/page_1/`);
});
