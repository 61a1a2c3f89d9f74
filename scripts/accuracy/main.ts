// `npm run accuracy` imports labelled documents and says how many of their rulings come out clean.
import path from 'node:path';
import { Command } from 'commander';
import { InputError } from '../../src/core/problem.ts';
import { OWN_CORPUS, readCorpus } from './corpus.ts';
import { importedEntries } from './entries.ts';
import { documentLine, misses, totalLine, type Result } from './report.ts';
import { judge } from './score.ts';

async function run(folder: string, options: { only?: string; misses?: boolean }): Promise<void> {
  const { only = '' } = options;
  // npm runs a script from the package's root, and keeps where it was called in INIT_CWD.
  const corpus = readCorpus(path.resolve(process.env.INIT_CWD ?? '', folder));
  const documents = corpus.filter(({ name }) => name.includes(only));
  if (documents.length === 0)
    throw new InputError(`No labelled document has "${only}" in its name.`, 'The names are in labels.tsv.');
  const results: Result[] = [];
  for (const document of documents) {
    const { entries, failure } = await importedEntries(document.file);
    const result = { document, entries, outcomes: judge(entries, document.labels) };
    results.push(result);
    console.log(documentLine(result));
    if (failure) console.log(`    ${failure}`);
    if (options.misses) for (const miss of misses(result.outcomes)) console.log(`    ${miss}`);
  }
  console.log(totalLine(results));
}

try {
  await new Command('npm run accuracy --')
    .argument('[folder]', 'documents with labels.tsv and expected.tsv', OWN_CORPUS)
    .option('--only <text>', 'score the documents that have this in their name')
    .option('--misses', 'list each label that is not met, and why')
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .action(run)
    .parseAsync();
} catch (thrown) {
  if (!(thrown instanceof InputError)) throw thrown;
  console.error(`error: ${thrown.message}\n  hint: ${thrown.hint}`);
  process.exitCode = 1;
}
