// Makes sure that the browser tests have a browser.
import { findBrowser, findHeadlessShell } from './browser.ts';
import { aptInstall, canUseApt, run } from './install.ts';

if (!(findBrowser() && findHeadlessShell()) && canUseApt) {
  console.log("Installing Debian's Chromium and its headless shell.");
  // Separately, so that a release with no headless shell still gets a browser.
  aptInstall(['chromium', 'fonts-liberation'], ['chromium-headless-shell']);
}
if (!findBrowser()) {
  console.log("No browser found: downloading Playwright's Chromium.");
  run(process.execPath, 'node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium');
}
if (!findBrowser()) {
  console.error(
    'No browser could be installed. Install Chromium or Chrome, or set CASEBOOK_BROWSER to its path.',
  );
  process.exit(1);
}
