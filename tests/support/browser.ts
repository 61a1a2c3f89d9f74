import type axe from 'axe-core';
import { globSync, readFileSync } from 'node:fs';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { findHeadlessShell, launchBrowser } from '../../scripts/browser.ts';
import { serveSite } from '../../src/node/serve.ts';
import { build } from './cli.ts';
import { folderWith } from './content.ts';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

let browser: Promise<Browser> | undefined;
let reused: Promise<Page> | undefined;

/** This worker's browser. It ends with the worker. */
export function sharedBrowser() {
  return (browser ??= launchBrowser(findHeadlessShell()));
}

/**
 * A phone-sized page in a new profile. A script error, a blocked resource or a foreign request fails the test.
 * Service workers are blocked unless asked for, because `page.route` does not see what they fetch.
 */
export async function newPage(options: BrowserContextOptions = {}, inBrowser?: Browser) {
  const page = await openPage(options, inBrowser);
  failOnFaults(page.context());
  onTestFinished(() => page.context().close());
  return page;
}

/** As `newPage`, but cheaper, for a long run of tests that store nothing in the browser and route no requests. */
export async function reusedPage() {
  const page = await (reused ??= openPage());
  failOnFaults(page.context());
  await page.emulateMedia({ colorScheme: 'light' });
  return page;
}

async function openPage(options: BrowserContextOptions = {}, inBrowser?: Browser) {
  const settings = { viewport: { width: 360, height: 640 }, serviceWorkers: 'block', ...options } as const;
  return (await (inBrowser ?? (await sharedBrowser())).newContext(settings)).newPage();
}

function failOnFaults(context: BrowserContext) {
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
  onTestFinished(() => {
    for (const event of ['weberror', 'console', 'request']) context.removeAllListeners(event);
    expect(faults).toEqual([]);
  });
}

/** Builds a content folder and serves it until the test ends. A build is slow: prefer `sharedSite`. */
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
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const options: axe.RunOptions = {
    resultTypes: ['violations'],
    preload: false,
    ...(rules.length > 0 && { runOnly: rules }),
  };
  return page.evaluate(async (given) => {
    const result = await (window as unknown as { axe: typeof axe }).axe.run(given);
    return result.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
    );
  }, options);
}

/** Everything wrong with how the page stands: axe in light and dark, and sideways scrolling. */
export async function defects(page: Page) {
  await page.emulateMedia({ colorScheme: 'light' });
  const light = await violations(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  // The dark scheme changes colours alone.
  const dark = await violations(page, 'color-contrast', 'link-in-text-block');
  return [...light, ...dark.map((found) => `dark ${found}`), ...(await sidewaysScroll(page))];
}

export async function sidewaysScroll(page: Page) {
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  return overflow > 0 ? [`scrolls ${overflow}px sideways`] : [];
}
