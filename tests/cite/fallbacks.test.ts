import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newPage } from '../support/browser.ts';
import { sharedSite } from '../support/shared-site.ts';

test('a link can be had by sharing, by hand and without scripts, and an overridden ruling says so', async () => {
  const { url, out } = await sharedSite('features');
  expect(existsSync(`${out}/sitemap.xml`)).toBe(false);

  const plain = await newPage({ javaScriptEnabled: false });
  await plain.goto(`${url}sharing/dive/`);
  expect(await plain.locator('.cite button:visible').count()).toBe(0);
  const link = `${url}sharing/dive/${await plain.locator('.cite a').getAttribute('href')}`;

  const phone = await newPage({ hasTouch: true, isMobile: true });
  await phone.addInitScript(() => {
    navigator.share = async (data) => void (document.title = data?.url ?? '');
  });
  await phone.goto(`${url}sharing/dive/`);
  await phone.getByRole('button', { name: 'Share link' }).tap();
  await expect.poll(() => phone.title()).toBe(link);

  const refusing = await newPage();
  await refusing.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('Refused'));
  });
  await refusing.goto(`${url}sharing/dive/`);
  await refusing.getByRole('button', { name: 'Copy link' }).click();
  const box = refusing.getByLabel('Citation');
  expect(
    await box.evaluate(({ value, selectionStart, selectionEnd }: HTMLTextAreaElement) =>
      value.slice(selectionStart, selectionEnd),
    ),
  ).toBe(link);
  await refusing.getByLabel('BBCode').check();
  expect(await box.inputValue()).toContain('overrides this ruling. The house rule: Indoors? Never.');
});
