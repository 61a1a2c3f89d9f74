// How often each search ranks the right ruling first, and how often an answer that it offers is right.
import path from 'node:path';
import { formatProblems } from '../../src/core/problem.ts';
import type { Casebook } from '../../src/core/content/types.ts';
import { launchBrowser } from '../browser.ts';
import type { Options } from './options.ts';
import { STOCK_DRIVER, visit } from './search/in-browser.ts';
import { ourSearcher } from './search/ours.ts';
import { baselineSearcher, miniSearcher, stockPagefindFiles } from './search/peers.ts';
import { QUESTION_SETS, questionFile } from './search/question-sets.ts';
import { printMisses, printRates } from './search/report.ts';
import { ask, offeringFirst, type Outcome, type Searcher } from './search/score.ts';
import { readTrials, type Trial } from './search/trials.ts';

export async function run({ content, questions, misses, quick }: Options): Promise<void> {
  // The misses of the set-aside questions are shown only to someone who names that file.
  const usual = QUESTION_SETS.filter((set) => !misses || set !== 'set-aside').map(questionFile);
  for (const file of questions ?? usual) {
    console.log(`\n## ${questions ? file : path.parse(file).name}`);
    const trials = await readTrials(file, content);
    const warnings = trials.flatMap((trial) => trial.warnings);
    if (warnings.length > 0) console.log(formatProblems(warnings));

    const ours = await askEach(trials, ourSearcher);
    if (misses) printMisses(ours);
    const results = new Map([['Casebook', ours]]);
    results.set('4-gram BM25', await askEach(trials, baselineSearcher));
    if (!quick && !misses) {
      results.set('MiniSearch', await askEach(trials, miniSearcher));
      results.set('stock Pagefind', await askStockPagefind(trials));
    }
    printRates(results);
  }
}

async function askEach(
  trials: readonly Trial[],
  searcherOf: (casebook: Casebook) => Searcher | Promise<Searcher>,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const { casebook, questions } of trials) {
    outcomes.push(...(await ask(await searcherOf(casebook), questions)));
  }
  return outcomes;
}

async function askStockPagefind(trials: readonly Trial[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const browser = await launchBrowser();
  try {
    for (const { casebook, questions } of trials) {
      const files = await stockPagefindFiles(casebook);
      const stock = { files, driver: STOCK_DRIVER, language: casebook.site.language };
      const asked = await visit(browser, stock, (page) =>
        ask(async (text) => offeringFirst((await page.search(text)).ids), questions),
      );
      outcomes.push(...asked);
    }
  } finally {
    await browser.close();
  }
  return outcomes;
}
