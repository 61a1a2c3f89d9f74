import { Option, type Command } from 'commander';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { loadWithHistory } from '../node/load-folder.ts';
import { InputError } from '../core/problem.ts';
import { questionSlug } from '../core/slug.ts';
import { didYouMean } from '../core/suggest.ts';
import type { Game } from '../core/content/types.ts';
import { houseSource, startGame } from './club/house-rules.ts';
import { contentOption, parseGame, parseSlug, parseText } from './options.ts';

interface Options {
  content: string;
  game: string;
  gameName?: string;
  house?: boolean;
  verdict?: string;
  source?: string;
  slug?: string;
}

export function registerNew(program: Command): void {
  program
    .command('new')
    .description('write a ruling, and start its game if need be')
    .argument('<question>', "the ruling's title, in quotes", parseText)
    .requiredOption('--game <id>', 'the game that it belongs to', parseGame)
    .option('--game-name <text>', 'start the game under this name, with house rules as its source', parseText)
    .option('--verdict <text>', 'the answer; without one, the ruling is a draft', parseText)
    .option('--source <id>', "one of the game's sources (needed if it has several)")
    .addOption(new Option('--house', "make it one of the club's house rules").conflicts('source'))
    .option('--slug <slug>', 'the last part of its address (default: from the question)', parseSlug)
    .addOption(contentOption())
    .addHelpText(
      'after',
      '\nExample:\n  casebook new "May I re-roll?" --game kites --game-name Kites --house --verdict "Once."',
    )
    .action(writeRuling);
}

function writeRuling(title: string, options: Options): void {
  const { content, game, verdict } = options;
  if (!existsSync(path.join(content, 'site.yaml')))
    throw new InputError(
      `There is no site.yaml in ${content}.`,
      'Run this in the club\'s folder, or start one with "casebook init".',
    );
  const slug = options.slug ?? questionSlug(title);
  if (!slug) throw new InputError('The question has no words to name a file after.', 'Name it with --slug.');
  const file = path.join(content, game, 'rulings', `${slug}.mdx`);
  if (existsSync(file)) throw new InputError(`${file} already exists.`, 'Choose another name with --slug.');
  const { games, past } = loadWithHistory(content).casebook;
  const heir = past?.moved.find(([former]) => former === `${game}/${slug}`)?.[1];
  if (heir)
    throw new InputError(`Links to "${game}/${slug}" lead to "${heir}".`, 'Choose another name with --slug.');

  const frontmatter = {
    title,
    verdict: verdict ?? 'Not ruled yet.',
    game,
    keyword: [],
    phase: [],
    source: prepareSource(games, options),
    ...(verdict === undefined && { status: 'draft' }),
  };
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, `---\n${stringify(frontmatter, { lineWidth: 0 })}---\n`);
  const next = verdict ? 'Add any reasoning at its end.' : 'Remove "status: draft" when it is settled.';
  console.log(`Made ${file}. ${next}`);
}

/** The id of the ruling's source, once that source and its game exist. */
function prepareSource(
  games: readonly Game[],
  { content, game: id, gameName, house, source }: Options,
): string {
  const game = games.find((known) => known.id === id);
  const gameFile = path.join(content, id, 'game.yaml');
  if (game) {
    const isHouseRule = house ?? (game.sources.length === 0 && source === undefined);
    return isHouseRule ? houseSource(gameFile, game.sources) : chooseSource(game, source);
  }
  if (existsSync(gameFile))
    throw new InputError(`${gameFile} has errors.`, 'Run "casebook check" to list them.');
  // Beside other games, an unknown id is as likely to be a slip as a new game.
  if (gameName === undefined && games.length > 0) {
    const ids = games.map((known) => known.id);
    throw new InputError(
      `There is no game "${id}".`,
      `${didYouMean(id, ids)} To start a new one, add --game-name "Its Name".`,
    );
  }
  if (source !== undefined)
    throw new InputError(`The new game has no source "${source}".`, 'Leave out --source.');
  return startGame(
    gameFile,
    gameName ?? id.replaceAll('-', ' ').replace(/(?<!\S)\S/gu, (first) => first.toUpperCase()),
  );
}

function chooseSource(game: Game, given: string | undefined): string {
  const ids = game.sources.map(({ id }) => id);
  const chosen = given ?? (ids.length === 1 ? ids[0] : undefined);
  if (chosen !== undefined && ids.includes(chosen)) return chosen;
  const cause = given ? `${game.id} has no source "${given}".` : 'The ruling needs a --source.';
  throw new InputError(
    cause,
    didYouMean(
      given ?? '',
      ids,
      `For a house rule, use --house. New sources go under "sources" in ${game.id}/game.yaml.`,
    ),
  );
}
