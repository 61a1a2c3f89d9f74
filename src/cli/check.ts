import type { Command } from 'commander';
import path from 'node:path';
import { counted } from '../core/counted.ts';
import { printable } from '../core/problem.ts';
import type { Casebook } from '../core/content/types.ts';
import { summarise } from '../node/checked-content.ts';
import { checkedSite, type SiteFolders } from '../node/checked-site.ts';
import { contentOption, widgetsOption } from './options.ts';

export function registerCheck(program: Command): void {
  program
    .command('check')
    .description('list every problem in the content: file, line, cause and hint')
    .addOption(contentOption())
    .addOption(widgetsOption())
    .action(async (folders: SiteFolders) => {
      const casebook = await checkedSite(folders);
      if (!casebook) return;
      console.log(`${summarise(casebook)}: no errors.`);
      const toReview = casebook.rulings.filter(({ frontmatter }) => frontmatter.review.length > 0).length;
      if (toReview > 0)
        console.log(`${counted(toReview, 'ruling')} marked for review: search the files for "review:".`);
      listUnreviewed(casebook, folders.content);
    });
}

/** Not problems, since a new edition must not stop a build: a list of work for the keeper. */
function listUnreviewed({ games, rulings }: Casebook, content: string): void {
  const byGame = Map.groupBy(
    rulings.filter(({ unreviewedFor }) => unreviewedFor),
    ({ game }) => game,
  );
  for (const { id, name, editions } of games) {
    const [waiting, latest] = [byGame.get(id), editions.at(-1)];
    if (!waiting || !latest) continue;
    console.log(
      printable(`${counted(waiting.length, 'ruling')} of ${name} not yet reviewed for ${latest.name}:`),
    );
    for (const { slug } of waiting) console.log(`  ${path.join(content, id, 'rulings', slug)}.mdx`);
    console.log(
      printable(
        `  hint: Add "reviewed: ${latest.id}" to each that still holds. Supersede or withdraw the rest.`,
      ),
    );
  }
}
