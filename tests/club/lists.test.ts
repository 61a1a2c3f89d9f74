import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PAGE_SIZE } from '../../src/site/paging.ts';
import { english } from '../../src/core/words/english.ts';
import { defects, newPage } from '../support/browser.ts';
import { sharedSite } from '../support/shared-site.ts';

test('a game with no phases is read, searched and edited with no word of them', async () => {
  const { url, out } = await sharedSite('plain');
  expect(existsSync(path.join(out, 'phases'))).toBe(false);
  const page = await newPage({ viewport: { width: 1280, height: 800 } });
  for (const route of [
    'kites/',
    'kites/dive/',
    'print/kites/',
    'search/?q=dive&game=kites',
    'edit/?ruling=kites/dive',
  ]) {
    await page.goto(url + route);
    await page.getByText('Can a kite dive?').filter({ visible: true }).first().waitFor();
    const text = (await page.locator('main').innerText()).toLowerCase();
    expect(text, route).not.toContain('phase');
    expect(text, route).not.toContain(english.site.turnOrder.toLowerCase());
    expect(await defects(page), route).toEqual([]);
  }
});

test('a long glossary is paged, and a link to a term finds it on its page', async () => {
  const { url } = await sharedSite('features');
  const page = await newPage();
  await page.goto(`${url}glossary/terms/#knot-7`);
  expect(await page.locator('.glossary dt').count()).toBe(PAGE_SIZE.terms);
  expect(await page.locator(':target dt').innerText()).toBe('Knot 7');

  await page.goto(`${url}terms/dive/`);
  await page.getByRole('link', { name: '風', exact: true }).click();
  await page.waitForURL(`${url}glossary/terms/page_2/#${encodeURIComponent('風')}`);
  expect(await page.locator('.glossary dt').allInnerTexts()).toEqual(['Zéphyr', '風']);
  expect(await page.locator(':target dt').innerText()).toBe('風');
  expect(await defects(page)).toEqual([]);
});
