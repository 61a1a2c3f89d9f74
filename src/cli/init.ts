import { InvalidArgumentError, type Command } from 'commander';
import { appendFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError, printable } from '../core/problem.ts';
import { slugify } from '../core/slug.ts';
import { didYouMean } from '../core/suggest.ts';
import { bundledGames, clubFiles, missingIgnores } from './club/files.ts';
import { completeManifest, dependencyIn, readManifest, SCRIPTS } from './club/manifest.ts';
import { isOutOfReach, origin } from './club/origin.ts';

interface Options {
  name?: string;
  games?: string[];
  vendor?: boolean;
}

export function registerInit(program: Command): void {
  program
    .command('init')
    .description("start a club's own site: content folder, npm scripts and a GitHub Pages workflow")
    .argument('<dir>', 'the folder to make it in; files that are already there are kept')
    .option('--name <name>', "the site's name (default: the folder's)")
    .option('--games <ids>', 'bundled games to start with: ids with commas, all or none', parseGames)
    .option('--vendor', "keep a copy of Casebook in the club's folder, even if it came from an address")
    .addHelpText(
      'after',
      () =>
        `\nBundled games: ${bundledGames().join(', ')}\n\nExample:\n  casebook init my-club --name "Harbour Gamers"`,
    )
    .action(init);
}

function init(directory: string, { name: given, games = [], vendor = false }: Options): void {
  const within = (file: string): string => path.join(directory, file);
  if (existsSync(within('content/site.yaml')))
    throw new InputError(`${directory} already holds a site.`, 'Choose another folder.');
  const name = given?.replace(/\s+/g, ' ').trim() || path.basename(path.resolve(directory));
  const manifest = readManifest(within('package.json'));
  const declared = dependencyIn(manifest);
  const { dependency, files } = declared ? { dependency: declared, files: {} } : origin(vendor);

  mkdirSync(directory, { recursive: true });
  const packageName = slugify(name.normalize('NFKD').replace(/[^ -~]/g, '')) || 'club';
  writeFileSync(within('package.json'), completeManifest(manifest, packageName, dependency));
  appendFileSync(within('.gitignore'), missingIgnores(within('.gitignore')));
  const kept = Object.entries(manifest.scripts ?? {})
    .filter(([script, command]) => Object.hasOwn(SCRIPTS, script) && SCRIPTS[script] !== command)
    .map(([script]) => `the npm script "${script}"`);
  for (const [file, content] of Object.entries({ ...files, ...clubFiles(name, games) })) {
    mkdirSync(path.dirname(within(file)), { recursive: true });
    if (existsSync(within(file))) kept.push(file);
    else writeFileSync(within(file), content, { flag: 'wx' });
  }

  console.log(printable(`Made "${name}" in ${path.resolve(directory)}`));
  if (kept.length > 0) console.log(`Already there, and left alone: ${kept.join(', ')}.`);
  console.log(printable(`Casebook comes from ${dependency}`));
  if (isOutOfReach(dependency)) console.log(OUT_OF_REACH);
  console.log(NEXT);
}

const OUT_OF_REACH = `
That is on this computer, so GitHub and other hosts cannot fetch it. Before you publish, keep a copy in the
club's folder: run "npm pack ./node_modules/rulings-casebook" there, then "npm install ./FILE" with the file
that it names.`;

const NEXT = `
Next, in that folder, install it:
  npm install
Add rulings from a FAQ, or write one:
  npm run import -- my-faq.docx --game my-game
  npm run new -- "May I re-roll?" --game my-game --game-name "My Game" --verdict "Once."
See the site:
  npm run dev
README.md says how to publish it.`;

function parseGames(value: string): string[] {
  const known = bundledGames();
  if (value === 'all') return known;
  const ids = value === 'none' ? [] : value.split(/[\s,]+/).filter(Boolean);
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown === undefined) return ids;
  throw new InvalidArgumentError(`"${unknown}" is not a bundled game. ${didYouMean(unknown, known)}`);
}
