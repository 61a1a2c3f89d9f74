// Builds the bundled content once for all browser tests, at the root and under a sub-path, and serves both.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { TestProject } from 'vitest/node';
import { serveSite } from '../../src/node/serve.ts';
import { build } from './cli.ts';

declare module 'vitest' {
  interface ProvidedContext {
    sites: { where: string; url: string; out: string }[];
  }
}

export default async function setUp(project: TestProject) {
  const folder = mkdtempSync(path.join(tmpdir(), 'casebook-sites-'));
  const sites = await Promise.all(
    Object.entries({ 'at the root': '/', 'under a sub-path': '/club/wiki/' }).map(async ([where, base]) => {
      const out = path.join(folder, where);
      await build('content', out, '--base', base);
      return { where, out, ...(await serveSite(out, { host: '127.0.0.1', port: 0 })) };
    }),
  );
  project.provide(
    'sites',
    sites.map(({ where, url, out }) => ({ where, url, out })),
  );
  return () => {
    for (const { server } of sites) server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  };
}
