import { existsSync, globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { defects, newPage, pagesOf, sidewaysScroll } from '../support/browser.ts';
import { sharedSite } from '../support/shared-site.ts';

const root = await sharedSite('bundled /');

/**
 * Runs in the page. Describes each element by what axe looks at: its tag and attributes, those of its ancestors,
 * whether it has text, and for a heading the level of the one before. Words, ids and addresses are left out.
 */
function markupPatterns() {
  const named =
    /^(href|src|id|for|name|value|content|title|datetime|aria-label|aria-labelledby|popovertarget)$/;
  const patterns = new Map<Element | null, string>();
  let lastHeading = '';
  for (const element of document.querySelectorAll('html, body, body *')) {
    const attributes = [...element.attributes].map(
      ({ name, value }) => `${name}=${named.test(name) ? value !== '' : value}`,
    );
    const own = [element.tagName, ...attributes, element.textContent.trim() !== ''];
    if (/^H\d$/.test(element.tagName)) {
      own.push(lastHeading);
      lastHeading = element.tagName;
    }
    patterns.set(element, `${patterns.get(element.parentElement) ?? ''}>${own.join(' ')}`);
  }
  return [...new Set(patterns.values())];
}

test('every page passes axe, light and dark, and fits 360 px with its verdict on the first screen', async () => {
  const page = await newPage();
  const found: string[] = [];
  const addresses = pagesOf(root.out);
  const seen = new Set<string>();
  let verdicts = 0;
  for (const address of addresses) {
    await page.goto(root.url + address);
    for (const question of await page.locator('.calculator > summary').all()) await question.click();
    await page.locator('[data-widget]:not([data-ready])').first().waitFor({ state: 'detached' });
    // Most pages are lists that differ only in their words. Axe is slow, so it skips a page with no new markup.
    const unseen = (await page.evaluate(markupPatterns)).filter((pattern) => !seen.has(pattern));
    for (const pattern of unseen) seen.add(pattern);
    const check = unseen.length > 0 ? defects : sidewaysScroll;
    found.push(...(await check(page)).map((defect) => `/${address} ${defect}`));
    const bottom = await page.evaluate(
      () => document.querySelector('#verdict')?.getBoundingClientRect().bottom,
    );
    if (bottom) verdicts++;
    if (bottom && bottom > 640) found.push(`/${address} needs scrolling to see the verdict`);
  }
  expect(found).toEqual([]);
  expect(verdicts).toBe(globSync('content/*/rulings/*.mdx').length);
}, 1_800_000);

test('each kind of page passes axe on a desktop', async () => {
  const page = await newPage({ viewport: { width: 1280, height: 800 } });
  const kinds = [
    '',
    'oak-and-iron/',
    'ww1-battleships/heavy-guns/',
    'glossary/pirates-csg/',
    'phases/oak-and-iron/attack/',
  ];
  for (const address of kinds) {
    await page.goto(root.url + address);
    expect(await defects(page)).toEqual([]);
  }
});

test('under a sub-path, every link and asset leads to a file, and every anchor exists', async () => {
  const { url, out } = await sharedSite('bundled /club/wiki/');
  const broken: string[] = [];
  let checked = 0;
  for (const address of pagesOf(out)) {
    const fileOf = (page: string) => path.join(out, page.replace(/(^|\/)$/, '$1index.html'));
    for (const [, written] of readFileSync(fileOf(address), 'utf8').matchAll(
      / (?:href|src|action)="([^"]*)"/g,
    )) {
      const target = new URL(written!, url + address);
      if (target.origin !== new URL(url).origin) continue;
      checked++;
      const file = fileOf(decodeURI(target.pathname.slice(new URL(url).pathname.length)));
      const anchor = decodeURIComponent(target.hash.slice(1));
      const exists = target.href.startsWith(url) && existsSync(file);
      if (!exists || (anchor && !readFileSync(file, 'utf8').includes(` id="${anchor}"`)))
        broken.push(`/${address} → ${written}`);
    }
  }
  expect(broken).toEqual([]);
  expect(checked).toBeGreaterThan(1000);
});
