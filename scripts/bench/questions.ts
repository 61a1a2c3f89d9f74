// How often each search puts the right ruling first, and in the top three.
import path from 'node:path';
import { launchBrowser } from '../browser.ts';
import type { Options } from './options.ts';
import { STOCK_DRIVER, visit } from './search/in-browser.ts';
import { checkedCasebook, ourSearcher } from './search/ours.ts';
import { miniSearcher, stockPagefindFiles } from './search/peers.ts';
import { QUESTION_SETS, questionFile, readQuestions } from './search/question-sets.ts';
import { ask, rates, type Outcome, type Rate, type Searcher } from './search/score.ts';

export async function run(options: Options): Promise<void> {
  const casebook = checkedCasebook(options.content);
  const ids = casebook.rulings.map(({ id }) => id);
  // The misses of the set-aside questions are shown only to someone who names that file.
  const usual = QUESTION_SETS.filter((set) => !options.misses || set !== 'set-aside').map(questionFile);
  const sets = (options.questions ?? usual).map((file) => ({ file, questions: readQuestions(file, ids) }));

  const rows: Record<string, string>[] = [];
  const score = async (search: string, searcher: Searcher): Promise<void> => {
    for (const { file, questions } of sets) {
      const outcomes = await ask(searcher, questions);
      if (options.misses) outcomes.filter(({ place }) => place > 1).forEach(printMiss);
      const { first, topThree, noAnswer } = rates(outcomes);
      const shown = { first: percent(first), 'top three': percent(topThree), 'no answer': percent(noAnswer) };
      rows.push({ questions: path.parse(file).name, search, ...shown });
    }
  };

  await score('Casebook', await ourSearcher(casebook));
  if (!options.misses) {
    await score('MiniSearch', await miniSearcher(casebook));
    const stock = { files: await stockPagefindFiles(casebook), driver: STOCK_DRIVER };
    const browser = await launchBrowser();
    await visit(browser, stock, (page) =>
      score('stock Pagefind', async (text) => (await page.search(text)).ids),
    ).finally(() => browser.close());
  }
  console.table(rows);
}

function percent({ right, of }: Rate): string {
  return of === 0 ? 'none asked' : `${((100 * right) / of).toFixed(1)}% (${right}/${of})`;
}

function printMiss({ text, answers, found, place }: Outcome): void {
  const listed = (ids: string[]): string => ids.join(', ') || 'no answer';
  const where = Number.isFinite(place) ? `place ${place}` : 'missed';
  console.log(`${text} (${where})\n  wanted ${listed(answers)}\n  found  ${listed(found.slice(0, 3))}`);
}
