import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium, type Browser } from 'playwright-core';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The browser named by CASEBOOK_BROWSER, or one on PATH, or one that Playwright has downloaded. */
export function findBrowser(): string | undefined {
  const setting = process.env.CASEBOOK_BROWSER;
  if (setting && !existsSync(setting))
    throw new Error(`CASEBOOK_BROWSER names ${setting}, which does not exist.`);
  if (setting) return setting;
  return [...onPath(NAMES), ...USUAL_PLACES, chromium.executablePath()].find((file) => existsSync(file));
}

/** Chromium without its windows and toolbars, which opens a page in a third of the time. CASEBOOK_BROWSER overrules it. */
export function findHeadlessShell(): string | undefined {
  if (process.env.CASEBOOK_BROWSER) return findBrowser();
  return onPath(['chromium-headless-shell', 'chrome-headless-shell']).find((file) => existsSync(file));
}

export function onPath(names: string[]): string[] {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
}

export function launchBrowser(executablePath = findBrowser()): Promise<Browser> {
  if (!executablePath) throw new Error('No Chromium or Chrome was found. "npm test" installs one.');
  // Playwright's own handler of SIGTERM would keep a finished test worker alive.
  return chromium.launch({ executablePath, handleSIGTERM: false, args: ['--disable-gpu', '--disable-quic'] });
}
