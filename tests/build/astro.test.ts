import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveSite } from '../../src/node/serve.ts';
import { newPage } from '../support/browser.ts';
import { ROOT, userEnv } from '../support/cli.ts';
import { folderWith } from '../support/content.ts';

test('a plain `astro build` gives the whole site, with search, widgets and data', async () => {
  const out = folderWith();
  execFileSync(process.execPath, ['node_modules/astro/bin/astro.mjs', 'build', '--outDir', out], {
    cwd: ROOT,
    env: userEnv,
  });
  for (const file of ['sw.js', 'api/v1/games.json', 'cards/site.png'])
    expect(existsSync(path.join(out, file))).toBe(true);

  const { server, url } = await serveSite(out, { host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close().closeAllConnections());
  const page = await newPage();
  await page.goto(`${url}search/?q=do+heavy+guns+always+do+double+hull+damage`);
  await page.locator('a[data-result]').first().click();
  await page.locator('[data-widget][data-ready]').waitFor();
});
