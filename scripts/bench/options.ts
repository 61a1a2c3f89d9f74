import { Command, InvalidArgumentError } from 'commander';

export interface Options {
  content: string;
  questions?: string[];
  misses?: boolean;
  quick?: boolean;
  rulings?: number;
  rounds: number;
}

export function readArguments(names: readonly string[]): { asked: string[]; options: Options } {
  const command = new Command('npm run bench --')
    .argument('[names...]', `any of ${names.join(', ')}; all if none is given`)
    .option('--content <folder>', 'questions: the content to search', 'content')
    .option(
      '--questions <files...>',
      'questions: files to use in place of the bundled ones. Their columns are question and slugs, or else file, style, question, probe and optionally language, with the documents beside them',
    )
    .option('--quick', 'questions: leave out MiniSearch and stock Pagefind')
    .option(
      '--misses',
      'questions: list what our search misses in the files given, or else in all but the set-aside one',
    )
    .option('--rulings <count>', 'search, site: one size of corpus in place of the usual ones', count)
    .option('--rounds <count>', 'site: how many builds each median is taken from', count, 3)
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .parse();
  return { asked: command.args, options: command.opts<Options>() };
}

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}
