import type { NetworkInterfaceInfo } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { originOf } from '../../src/node/listening.ts';
import { serveSite } from '../../src/node/serve.ts';
import { folderWith } from '../support/content.ts';

test("a ruling named index is served, and not its game's page", async () => {
  const out = folderWith({
    '.casebook-site.json': '{"base":"/club/"}',
    'index.html': 'home',
    'kites/index.html': 'game',
    'kites/index/index.html': 'ruling',
    'го/index.html': 'go',
    '404.html': 'missing',
  });
  const { server, url } = await serveSite(out, { host: 'localhost', port: 0 });
  onTestFinished(() => void server.close());
  const pages = ['', 'kites', 'kites/index/', 'го/', 'index/'].map(async (route) =>
    (await fetch(url + route)).text(),
  );
  expect(await Promise.all(pages)).toEqual(['home', 'game', 'ruling', 'go', 'missing']);
});

test('the address that is printed is one that a browser can open', () => {
  const network = (address: string, internal: boolean) =>
    ({ address, internal, family: 'IPv4' }) as NetworkInterfaceInfo;
  const networks = () => ({ lo: [network('127.0.0.1', true)], wifi: [network('192.0.2.7', false)] });
  expect(['0.0.0.0', '::1', 'localhost'].map((host) => originOf({ host, port: 80 }, networks))).toEqual([
    'http://192.0.2.7:80',
    'http://[::1]:80',
    'http://localhost:80',
  ]);
  expect(originOf({ host: '0.0.0.0', port: 80 }, () => ({}))).toBe('http://localhost:80');
});
