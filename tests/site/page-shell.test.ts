import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { withSecurityPolicy } from '../../src/site/layouts/finish.ts';
import { newPage, publishSite } from '../support/browser.ts';
import { contentWith, entry } from '../support/content.ts';

test('the policy allows no inline script, and only the styles in the head', () => {
  const page = withSecurityPolicy(
    '<html><head><meta content="<style>b{}</style></head>"><style>a{}</style></head><body><style>i{}</style><script>1</script></body></html>',
  );
  expect(page).toMatch(/script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'sha256-[^']+'"/);
});

test('a page has the styles that it uses and no others, whatever its words look like', async () => {
  const markup = '</head><style> <!--"widget"--> $& <body>';
  const body = `[Here](/kites/ '${markup}')\n\n- One\n\n  <Widget use="targeted-attack-dice" />\n\n- Two\n\n| a |\n|-|\n| b |`;
  const { url, out } = await publishSite(
    contentWith({ 'kites/rulings/launch.mdx': entry({ title: 'May I launch?', verdict: markup }, body) }),
  );
  const page = await newPage();
  await page.goto(`${url}kites/launch/`);
  await page.locator('.prose > ul > li:first-child > [data-ready]').waitFor();
  expect(await page.getByRole('link', { name: 'Here' }).getAttribute('title')).toBe(markup);
  expect(await page.locator('meta[name="description"]').getAttribute('content')).toBe(markup);
  expect(await page.locator('.table-scroll').evaluate((table) => getComputedStyle(table).overflowX)).toBe(
    'auto',
  );
  expect(readFileSync(path.join(out, 'kites/dive/index.html'), 'utf8')).not.toMatch(
    /\.table-scroll|\.w-body/,
  );
});
