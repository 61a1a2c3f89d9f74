import { CommanderError, InvalidArgumentError, Option, type Command } from 'commander';
import type { ImportOptions } from '../node/import/index.ts';
import { InputError } from '../model/problem.ts';
import { webAddress } from '../model/schema/fields.ts';
import { AUTHORITIES } from '../model/schema/game.ts';
import { contentOption, parseGame, parseSlug, parseText } from './options.ts';

function parseLink(value: string): string {
  if (webAddress.safeParse(value).success) return value;
  throw new InvalidArgumentError('Give a whole address that starts with https:// or http://.');
}

const FIELDS = ['question', 'answer', 'subject', 'author', 'date'] as const;

type Flags = Omit<ImportOptions, 'game' | 'name'> & {
  game?: string;
  gameName?: string;
  json?: boolean;
} & Partial<Record<`${(typeof FIELDS)[number]}Field`, string>>;

function fieldsOf(flags: Flags): NonNullable<ImportOptions['fields']> {
  const given = FIELDS.filter((field) => flags[`${field}Field`]);
  return Object.fromEntries(given.map((field) => [field, flags[`${field}Field`]]));
}

function printJson(value: unknown): void {
  console.log(JSON.stringify(value, undefined, 2));
}

async function runImport(files: string[], flags: Flags, command: Command): Promise<void> {
  // Loaded here, so that the other commands start without the importer's parsers.
  const { importDocuments } = await import('../node/import/index.ts');
  const { restoreNamed } = await import('../node/import/restore/index.ts');
  const { showProgress } = await import('../node/import/progress.ts');
  const { formatReport } = await import('../core/import/report.ts');
  const { progress, clear } = showProgress(process.stderr);
  try {
    const { game, gameName } = flags;
    const options = { ...flags, ...(gameName && { name: gameName }), fields: fieldsOf(flags), progress };
    const report = await (
      game ? importDocuments(files, { ...options, game }) : restoreNamed(files, options)
    ).finally(clear);
    if (!report) command.error("error: required option '--game <id>' not specified");
    if (flags.json) printJson(report);
    else console.log(formatReport(report));
  } catch (fault) {
    if (flags.json && fault instanceof Error && !(fault instanceof CommanderError))
      printJson({
        error: { message: fault.message, ...(fault instanceof InputError && { hint: fault.hint }) },
      });
    throw fault;
  }
}

export function registerImport(program: Command): void {
  program
    .command('import')
    .description('turn FAQ documents into rulings, or bring those imported before up to date')
    .argument('<file...>', 'documents, folders of them, or - for standard input')
    .option(
      '--game <id>',
      "the game's id, such as river-traders; a new game is created. Required, except for an export",
      parseGame,
    )
    .addOption(contentOption())
    .option('--game-name <text>', 'the name of a new game', parseText)
    .option('--source <id>', 'the source that this is a new edition of, or the id for a new one', parseSlug)
    .option('--title <text>', "the document's title, if not its own", parseText)
    .option('--author <text>', 'who wrote it', parseText)
    .addOption(
      new Option('--authority <kind>', 'who stands behind it; community is assumed').choices(AUTHORITIES),
    )
    .option('--edition <id>', 'the edition that it was written for', parseText)
    .option('--link <url>', 'where the original can be read', parseLink)
    .option('--question-field <name>', 'in a table or records: the field that holds the question', parseText)
    .option('--answer-field <name>', 'in a table or records: the field that holds the answer', parseText)
    .option(
      '--subject-field <name>',
      'in a table or records: the field that holds the card or topic',
      parseText,
    )
    .option('--author-field <name>', 'in a table or records: the field that holds the author', parseText)
    .option('--date-field <name>', 'in a table or records: the field that holds the date', parseText)
    .option('--dry-run', 'report, and write nothing')
    .option('--json', 'print the report as JSON')
    .exitOverride((fault) => {
      const message = fault.message.replace(/^error: /, '');
      if (fault.exitCode !== 0 && process.argv.includes('--json')) printJson({ error: { message } });
      throw fault;
    })
    .action(runImport);
}
