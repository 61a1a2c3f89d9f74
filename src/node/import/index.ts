/** Documents → entries: read, split, tag, plan every file, and only then write. */
import { InputError } from '../../model/problem.ts';
import { nameId } from '../../model/references.ts';
import { splitDocument, type SplitDocument } from '../../core/import/document.ts';
import { blaming } from './faults.ts';
import { listInputs, readInput, STANDARD_INPUT } from './inputs.ts';
import { planDocument, type Run } from '../../core/import/plan.ts';
import type { Progress } from './progress.ts';
import type { FieldNames } from '../../core/import/read/records/index.ts';
import type { ImportReport } from '../../core/import/report.ts';
import { restore } from './restore/index.ts';
import { documentText } from '../../core/import/entries/index.ts';
import { abbreviations } from '../../core/import/entries/names.ts';
import { phasesOfNewGame } from '../../core/import/entries/phases.ts';
import { commit } from './commit.ts';
import { nameFromId, planGameFiles, type Additions } from '../../core/import/merge/game-files.ts';
import { readGameState, type GameState } from './game-state.ts';
import { recover } from './journal.ts';
import type { Provenance } from '../../core/import/merge/source.ts';

export interface ImportOptions extends Provenance {
  game: string;
  content: string;
  /** The name of a new game. */
  name?: string;
  dryRun?: boolean;
  fields?: FieldNames;
  progress?: Progress;
}

/** Reading less than this is over before a word about it would help. */
const SLOW_BYTES = 200_000;

function firstAdditions(documents: SplitDocument[], state: GameState, name: string | undefined): Additions {
  const text = state.file ? '' : documents.map(documentText).join('\n');
  const givenPhases = documents.flatMap(({ drafts }) => drafts.flatMap(({ phases = [] }) => phases));
  const byId = Map.groupBy(abbreviations(text), (found) => nameId(found.name));
  return {
    name,
    phases: state.file?.phases ?? phasesOfNewGame(givenPhases, text),
    keywords: [...byId.values()].flatMap((spellings) => spellings.slice(0, 1)),
    sources: [],
    definitions: [],
    redefined: new Map(),
  };
}

function gameNotices({ game, state: { file }, additions: { name, phases } }: Run): string[] {
  return [
    !file &&
      !name &&
      `The new game is called "${nameFromId(game)}", after its id. Say otherwise with --game-name, or in game.yaml.`,
    !file &&
      phases.length > 1 &&
      'Its phases are in order of first mention: put them in turn order in game.yaml.',
    file !== undefined &&
      name !== undefined &&
      name !== file.name &&
      `The game keeps its name, "${file.name}": --game-name is for new games.`,
  ].filter((notice) => notice !== false);
}

export async function importDocuments(
  names: readonly string[],
  options: ImportOptions,
): Promise<ImportReport> {
  const { game, content, name, dryRun = false, progress = () => undefined } = options;
  const { files, skipped } = await blaming(names.join(', '), () => listInputs(names, content));
  if (options.source && files.length > 1)
    throw new InputError('--source names the source of one document.', 'Import the documents one at a time.');
  const recovery = recover(content, dryRun);

  const documents: SplitDocument[] = [];
  for (const file of files) {
    progress('Reading', documents.length, files.length);
    const input = await blaming(file === '-' ? STANDARD_INPUT : file, () => readInput(file));
    if (input.bytes.length > SLOW_BYTES) progress(`Reading ${input.name}`);
    const restored = await blaming(input.name, () => restore(input, options, files.length));
    if (restored) return restored;
    documents.push(await blaming(input.name, () => splitDocument(input, options.fields ?? {})));
  }
  const state = await blaming(content, () => readGameState(content, game));
  const additions = firstAdditions(documents, state, name);
  const run: Run = { game, state, additions, progress, changes: [], claimed: new Set() };
  const reports = [];
  for (const document of documents)
    reports.push(await blaming(document.file, () => planDocument(document, options, run)));
  // Sources go in before the rulings that name them.
  const changes = [...planGameFiles(game, state, additions), ...run.changes];
  if (!dryRun) await commit(content, changes, progress);

  return {
    games: [game],
    content,
    dryRun,
    files: changes.map(({ file }) => file),
    documents: reports,
    skipped,
    notices: [...recovery, ...gameNotices(run)],
  };
}
