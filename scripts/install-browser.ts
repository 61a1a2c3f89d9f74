// Makes sure that the browser tests have a browser.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser, findHeadlessShell } from './browser.ts';

function run(program: string, ...args: string[]): void {
  spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

if (
  !(findBrowser() && findHeadlessShell()) &&
  process.getuid?.() === 0 &&
  existsSync('/etc/debian_version')
) {
  console.log("Installing Debian's Chromium and its headless shell.");
  run('apt-get', 'update', '-qq');
  // Separately, so that a release with no headless shell still gets a browser.
  for (const packages of [['chromium', 'fonts-liberation'], ['chromium-headless-shell']])
    run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...packages);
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
