/** The importer on a disk: finds and reads the files that were named, and hands them to the core. */
import { importInto } from '../../core/import/index.ts';
import type { ImportInput } from '../../core/import/merge/reader.ts';
import type { ImportOptions } from '../../core/import/merge/state.ts';
import type { ImportReport } from '../../core/import/report.ts';
import { restoreInto, type RestoreOptions } from '../../core/import/restore/index.ts';
import { readExport } from '../../core/import/restore/read.ts';
import type { Input } from '../../core/import/types.ts';
import { InputError } from '../../core/problem.ts';
import { diskStore } from '../disk-store.ts';
import { recover } from '../journal.ts';
import { blaming } from './faults.ts';
import { listInputs, readInput } from './inputs.ts';

type OnDisk<Options> = Options & { content: string };

export async function importDocuments(
  names: readonly string[],
  options: OnDisk<ImportOptions>,
): Promise<ImportReport> {
  const { content, dryRun = false } = options;
  const { files, skipped } = await blaming(names.join(', '), () => listInputs(names, content));
  const inputs: ImportInput[] = [];
  for (const { file, folder } of files) {
    try {
      const input = await blaming(file, () => readInput(file));
      const restored = await restore(input, options, files.length);
      if (restored) return restored;
      inputs.push({ ...input, folder });
    } catch (fault) {
      if (!(fault instanceof InputError) || folder === undefined) throw fault;
      inputs.push({ name: file, bytes: new Uint8Array(), folder, fault });
    }
  }
  const recovery = recover(content, dryRun);
  const report = await blaming(content, () => importInto(diskStore(content), inputs, options));
  return { ...report, content, dryRun, skipped, notices: [...recovery, ...report.notices] };
}

/** For an import without --game, which only an export can do without. Undefined for any other document. */
export async function restoreNamed(
  [file = '', ...others]: readonly string[],
  options: OnDisk<RestoreOptions>,
): Promise<ImportReport | undefined> {
  const input = await readInput(file).catch(() => undefined);
  return input && restore(input, options, others.length + 1);
}

/** Undefined if the input is not an export. `named` counts the files that were named, with this one. */
export async function restore(
  input: Input,
  options: OnDisk<RestoreOptions>,
  named = 1,
): Promise<ImportReport | undefined> {
  const rows = await blaming(input.name, () => readExport(input));
  if (!rows) return undefined;
  if (named > 1) throw new InputError(`${input.name} is an export.`, 'Import it by itself.');
  const { content, dryRun = false } = options;
  const notices = recover(content, dryRun);
  const report = await blaming(content, () => restoreInto(diskStore(content), input.name, rows, options));
  return { ...report, content, dryRun, skipped: [], notices };
}
