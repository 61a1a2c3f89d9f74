// Runs a search in Chromium against files served from memory, and counts what it fetches.
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser } from 'playwright-core';
import { serve } from '../serve.ts';
import { SHOWN } from './ours.ts';

/** An index, and a module that exports `search(text)`, which gives the ids of the results shown. */
export interface Contender {
  files: Map<string, Buffer>;
  driver: string;
  /** The page's language, which Pagefind reads. English if none is given. */
  language?: string;
}

export interface Visit {
  search(text: string): Promise<{ ids: string[]; ms: number }>;
  /** The gzipped size of each file fetched so far, the page and the driver aside. */
  fetched: [file: string, bytes: number][];
}

export const STOCK_DRIVER = `
  import * as pagefind from '/pagefind/pagefind.js';
  export async function search(text) {
    const { results } = await pagefind.search(text);
    const shown = await Promise.all(results.slice(0, ${SHOWN}).map((result) => result.data()));
    return shown.map(({ url }) => url.slice(1, -1));
  }`;

const TYPES: Record<string, string> = { '': 'text/html', '.js': 'text/javascript' };

/** Pagefind's own formats are gzipped already, and a host does not make a file larger. */
function gzippedSize(content: Buffer): number {
  return Math.min(Buffer.byteLength(content), gzipSync(content).length);
}

/** A first visit, with nothing cached. */
export async function visit<Result>(
  browser: Browser,
  { files, driver, language = 'en' }: Contender,
  task: (visit: Visit) => Promise<Result>,
): Promise<Result> {
  const own: Record<string, string> = { '': `<!doctype html><html lang="${language}">`, 'driver.js': driver };
  const served: [string, Buffer][] = [];
  const server = await serve((pathname, response) => {
    const file = decodeURIComponent(pathname.slice(1));
    const content = files.get(file);
    if (content) served.push([file, content]);
    const type = TYPES[path.extname(file)] ?? 'application/octet-stream';
    response.writeHead((content ?? own[file]) ? 200 : 404, {
      'content-type': type,
      'cache-control': 'max-age=600',
    });
    response.end(content ?? own[file]);
  });
  const page = await browser.newPage();
  try {
    await page.goto(`${server.origin}/`);
    return await task({
      search: (text) => page.evaluate(timedSearch, { text, driver: '/driver.js' }),
      get fetched(): Visit['fetched'] {
        return served.map(([file, content]) => [file, gzippedSize(content)]);
      },
    });
  } finally {
    await page.close();
    server.close();
  }
}

async function timedSearch({ text, driver }: Record<'text' | 'driver', string>): ReturnType<Visit['search']> {
  const { search } = (await import(driver)) as { search: (text: string) => Promise<string[]> };
  const start = performance.now();
  return { ids: await search(text), ms: performance.now() - start };
}
