import axe from 'axe-core';
import { globSync } from 'node:fs';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { launchBrowser } from '../../scripts/browser.ts';
import { serveSite } from '../../src/node/serve.ts';
import { build } from './cli.ts';
import { folderWith } from './content.ts';

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/**
 * A phone-sized page in a new profile. A script error, a blocked resource or a foreign request fails the test.
 * Service workers are blocked unless asked for, because `page.route` does not see what they fetch.
 */
export async function newPage(options: BrowserContextOptions = {}) {
  browser ??= launchBrowser();
  const context = await (
    await browser
  ).newContext({ viewport: { width: 360, height: 640 }, serviceWorkers: 'block', ...options });
  const faults: string[] = [];
  context.on('weberror', (fault) => faults.push(fault.error().message));
  context.on(
    'console',
    (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
  );
  context.on(
    'request',
    (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context.newPage();
}

/** Builds a content folder and serves it until the test ends. */
export async function publishSite(content: string, ...flags: string[]) {
  const out = folderWith();
  await build(content, out, ...flags);
  const { server, url } = await serveSite(out, { host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close().closeAllConnections());
  return { url, out, server };
}

/** Every page of a built site, as an address from its base. */
export function pagesOf(out: string) {
  return globSync('**/*.html', { cwd: out })
    .map((file) => file.replaceAll('\\', '/').replace(/index\.html$/, ''))
    .sort();
}

/** What axe finds in the page as it stands: with all of its rules, or only those named. */
export async function violations(page: Page, ...rules: string[]) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const options: axe.RunOptions = {
    resultTypes: ['violations'],
    preload: false,
    ...(rules.length > 0 && { runOnly: rules }),
  };
  const result = await page.evaluate(
    (given) => (window as unknown as { axe: typeof axe }).axe.run(given),
    options,
  );
  return result.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
  );
}

/** Everything wrong with how the page stands: axe in light and dark, and sideways scrolling. */
export async function defects(page: Page) {
  await page.emulateMedia({ colorScheme: 'light' });
  const light = await violations(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  // The dark scheme changes colours alone.
  const dark = await violations(page, 'color-contrast', 'link-in-text-block');
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  return [
    ...light,
    ...dark.map((found) => `dark ${found}`),
    ...(overflow > 0 ? [`scrolls ${overflow}px sideways`] : []),
  ];
}
