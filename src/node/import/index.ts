/** The importer on a disk: lists and reads the files and the game, has the core plan, and only then writes. */
import { planImport } from '../../core/import/index.ts';
import type { ImportInput } from '../../core/import/merge/reader.ts';
import type { PlanOptions } from '../../core/import/merge/state.ts';
import type { ImportReport } from '../../core/import/report.ts';
import { InputError } from '../../core/problem.ts';
import { diskStore } from '../disk-store.ts';
import { blaming } from './faults.ts';
import { readGameState } from './game-state.ts';
import { listInputs, readInput } from './inputs.ts';
import { recover } from '../journal.ts';
import { restore } from './restore/index.ts';

export interface ImportOptions extends PlanOptions {
  content: string;
  dryRun?: boolean;
}

export async function importDocuments(
  names: readonly string[],
  options: ImportOptions,
): Promise<ImportReport> {
  const { game, content, dryRun = false, progress = () => undefined } = options;
  const { files, skipped } = await blaming(names.join(', '), () => listInputs(names, content));
  const recovery = recover(content, dryRun);
  const inputs: ImportInput[] = [];
  for (const { file, folder } of files) {
    try {
      const input = await blaming(file, () => readInput(file));
      const restored = await blaming(input.name, () => restore(input, options, files.length));
      if (restored) return restored;
      inputs.push({ ...input, folder });
    } catch (fault) {
      if (!(fault instanceof InputError) || folder === undefined) throw fault;
      inputs.push({ name: file, bytes: new Uint8Array(), folder, fault });
    }
  }
  const state = await blaming(content, () => readGameState(content, game));
  const { changes, report } = await planImport(inputs, state, options);
  if (!dryRun)
    await diskStore(content).apply(
      changes.map(({ file, text, bytes, replaces }) => ({ file, data: bytes ?? text, replaces })),
      progress,
    );
  return { ...report, content, dryRun, skipped, notices: [...recovery, ...report.notices] };
}
