// Turns a file of questions, in either form, into sites and what to ask of each.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { loadFolder } from '../../../src/node/load-folder.ts';
import { InputError, warning, type Problem } from '../../../src/core/problem.ts';
import type { Casebook } from '../../../src/core/content/types.ts';
import { importDocuments } from '../../../src/node/import/index.ts';
import { scratchFolder } from '../peers.ts';
import { checkedCasebook } from './ours.ts';
import { namesDocuments, probedDocuments, probeFinder, type ProbedDocument } from './probes.ts';
import { readQuestions, type Question } from './question-sets.ts';
import { badRow, readTable } from './table.ts';

export interface Trial {
  casebook: Casebook;
  questions: Question[];
  /** The probes that no entry holds. */
  warnings: Problem[];
}

/** `content` is the folder to search if the file names no documents. */
export async function readTrials(file: string, content: string): Promise<Trial[]> {
  const table = readTable(file);
  if (!namesDocuments(table)) {
    const casebook = checkedCasebook(content);
    const ids = casebook.rulings.map(({ id }) => id);
    return [{ casebook, questions: readQuestions(file, ids), warnings: [] }];
  }
  const trials: Trial[] = [];
  for (const document of probedDocuments(file, table)) trials.push(await documentTrial(document));
  return trials;
}

async function documentTrial(document: ProbedDocument): Promise<Trial> {
  const casebook = await importedAlone(document);
  const holding = probeFinder(casebook.rulings);
  const warnings: Problem[] = [];
  const questions = document.questions.map(({ place, text, style, probe }) => {
    const answers = holding(probe);
    if (probe && answers.length === 0) {
      const cause = `No entry holds "${probe}", so every search misses this question.`;
      warnings.push(warning(place, cause, 'Correct the probe, unless the import lost or split these words.'));
    }
    return { text, answers, answerable: probe !== '', language: document.language, style };
  });
  return { casebook, questions, warnings };
}

/** Imports a document with no options into a site of its own. */
async function importedAlone({ place, file, language }: ProbedDocument): Promise<Casebook> {
  const content = scratchFolder();
  writeFileSync(path.join(content, 'site.yaml'), `name: Trial\nlanguage: "${language}"\n`);
  try {
    await importDocuments([file], { game: 'trial', content });
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    throw badRow(place, `The document was not imported: ${thrown.message}`, thrown.hint);
  }
  const { casebook, problems } = loadFolder(content);
  const error = problems.find(({ severity }) => severity === 'error');
  if (error) throw badRow(place, `The imported document fails the check: ${error.cause}`, error.hint);
  return casebook;
}
