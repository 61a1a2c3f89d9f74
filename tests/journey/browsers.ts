// Starts real WebKit and Firefox under their WebDriver servers, for one test.
import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { Builder } from 'selenium-webdriver';
import { expect, onTestFailed, onTestFinished } from 'vitest';
import { journeyPrograms } from '../../scripts/journey-programs.ts';
import { folderWith } from '../support/content.ts';

const HOST = '127.0.0.1';
const programs = journeyPrograms();

/** Runs a program until the test ends, with a home folder of its own. Its errors are shown if the test fails. */
function start(name: keyof typeof programs, args: string[], variables: SpawnOptions['env'] = {}) {
  const env = { PATH: process.env.PATH, TMPDIR: process.env.TMPDIR, HOME: folderWith(), ...variables };
  // In a process group of its own, so that a browser ends with its driver.
  const child = spawn(programs[name] ?? name, args, { env, detached: true });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (log += text));
  onTestFailed(() => console.error(`${name} said:\n${log}`));
  onTestFinished(() => void (child.pid && child.exitCode === null && process.kill(-child.pid)));
  return child;
}

async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function session(name: keyof typeof programs, capabilities: object, variables?: SpawnOptions['env']) {
  const port = await freePort();
  start(name, [`--host=${HOST}`, `--port=${port}`], variables);
  const server = `http://${HOST}:${port}`;
  await expect.poll(async () => (await fetch(`${server}/status`)).ok).toBe(true);
  const builder = new Builder().disableEnvironmentOverrides().usingServer(server);
  const driver = await builder.withCapabilities(capabilities).build();
  onTestFinished(() => driver.quit());
  return driver;
}

export const BROWSERS = {
  async WebKit() {
    // WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number when it is ready.
    const screen = start('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24']);
    const [display] = await once(screen.stdout, 'data');
    const variables = { DISPLAY: `:${parseInt(display)}`, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
    return session('WebKitWebDriver', { browserName: 'MiniBrowser' }, variables);
  },
  Firefox() {
    // With no name look-ups, Firefox cannot call its own services.
    const options = {
      binary: programs.firefox,
      args: ['-headless'],
      prefs: { 'network.dns.disabled': true },
    };
    return session('geckodriver', { browserName: 'firefox', 'moz:firefoxOptions': options });
  },
};
