// What a first search fetches and how long a warm one takes, in Chromium, beside stock Pagefind.
import type { Browser } from 'playwright-core';
import { searchIndexFiles } from '../../src/node/search/build-index.ts';
import { launchBrowser } from '../browser.ts';
import { writeCorpus, type Sought } from './corpus.ts';
import { median, rounded } from './measure.ts';
import type { Options } from './options.ts';
import { scratchFolder } from './peers.ts';
import { OUR_DRIVER, ourScripts } from './search/bundle.ts';
import { STOCK_DRIVER, visit, type Contender, type Visit } from './search/in-browser.ts';
import { checkedCasebook, SHOWN } from './search/ours.ts';
import { stockPagefindFiles } from './search/peers.ts';

const TARGET_KB = 160;
const TARGET_RATIO = 2;
const FIRST_SEARCHES = 11;
const WARM_SEARCHES = 41;

interface Corpus {
  size: number;
  sought: Sought[];
  ours: Contender;
  stock: Contender;
}

export async function run({ rulings }: Options): Promise<void> {
  const browser = await launchBrowser();
  try {
    const small = await indexedCorpus(rulings ?? 1000);
    await firstSearches(browser, small);
    await warmSearches(browser, rulings ? small : await indexedCorpus(10_000));
  } finally {
    await browser.close();
  }
}

async function indexedCorpus(size: number): Promise<Corpus> {
  const folder = scratchFolder();
  const sought = writeCorpus(folder, size);
  const casebook = checkedCasebook(folder);
  const files = new Map([
    ...(await searchIndexFiles(casebook)),
    ...(await ourScripts(casebook.site.language)),
  ]);
  const ours = { files, driver: OUR_DRIVER };
  return { size, sought, ours, stock: { files: await stockPagefindFiles(casebook), driver: STOCK_DRIVER } };
}

async function firstSearches(browser: Browser, { size, sought, ours, stock }: Corpus): Promise<void> {
  const rows = [];
  for (const kind of ['keyWords', 'question'] as const) {
    for (const contender of [ours, stock]) {
      const runs = [];
      for (const query of sought.slice(0, FIRST_SEARCHES)) {
        runs.push(
          await visit(browser, contender, async (page) => ({
            shown: (await page.search(query[kind])).ids.length,
            files: page.fetched,
          })),
        );
      }
      const sizes = runs.map(({ files }) => kilobytes(files));
      const search = contender === ours ? 'Casebook' : 'stock Pagefind';
      const [middle, worst] = [median(sizes), Math.max(...sizes)];
      const shown = median(runs.map((each) => each.shown));
      rows.push({ query: kind, search, 'median KB': middle, 'worst KB': worst, 'median results': shown });
      console.log(`${search}, ${kind}, median KB: ${byKind(runs[sizes.indexOf(middle)]?.files ?? [])}`);
    }
  }
  console.log(`A first search of ${size} rulings, gzipped, up to ${SHOWN} results. Target: ${TARGET_KB} KB.`);
  console.table(rows);
}

function kilobytes(files: Visit['fetched']): number {
  return rounded(files.reduce((total, [, bytes]) => total + bytes, 0) / 1000);
}

function byKind(files: Visit['fetched']): string {
  const kindOf = (file: string): string => file.replace(/^pagefind\//, '').replace(/\/.*|\..*(?=\.)/, '');
  const kinds = [...new Set(files.map(([file]) => kindOf(file)))];
  return kinds
    .map((kind) => `${kind} ${kilobytes(files.filter(([file]) => kindOf(file) === kind))}`)
    .join(', ');
}

/** Each query is new to the page and timed once, after other queries have warmed it. The two take turns. */
async function warmSearches(browser: Browser, { size, sought, ours, stock }: Corpus): Promise<void> {
  const queries = [...new Set(sought.map(({ keyWords }) => keyWords))].slice(0, 2 * WARM_SEARCHES);
  const [ourTimes, stockTimes]: [number[], number[]] = [[], []];
  await visit(browser, ours, (ourPage) =>
    visit(browser, stock, async (stockPage) => {
      for (const query of queries) {
        ourTimes.push((await ourPage.search(query)).ms);
        stockTimes.push((await stockPage.search(query)).ms);
      }
    }),
  );
  const summary = (times: number[]): Record<'median ms' | 'worst ms', number> => {
    const warm = times.slice(Math.floor(times.length / 2));
    return { 'median ms': rounded(median(warm)), 'worst ms': rounded(Math.max(...warm)) };
  };
  const [us, them] = [summary(ourTimes), summary(stockTimes)];
  console.log(`A warm search of ${size} rulings by key words, up to ${SHOWN} results.`);
  console.table({ Casebook: us, 'stock Pagefind': them });
  console.log(
    `Ours takes ${rounded(us['median ms'] / them['median ms'])} times as long. Target: ${TARGET_RATIO}.`,
  );
}
