import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { loadFolder } from '../../src/node/load-folder.ts';
import { importDocuments } from '../../src/node/import/index.ts';
import type { Entry } from './score.ts';

/** Imports a document with no options. One that is refused, or whose entries fail the check, gives none. */
export async function importedEntries(file: string): Promise<{ entries: Entry[]; failure?: string }> {
  const scratch = mkdtempSync(path.join(tmpdir(), 'casebook-accuracy-'));
  const content = path.join(scratch, 'content');
  try {
    await importDocuments([file], { game: 'trial', content });
    const { casebook, problems } = loadFolder(content);
    const error = problems.find(({ severity }) => severity === 'error');
    if (error) return { entries: [], failure: `fails the check: ${error.cause}` };
    return { entries: casebook.rulings.map(({ frontmatter, body }) => ({ ...frontmatter, body })) };
  } catch (thrown) {
    return { entries: [], failure: `not imported: ${(thrown as Error).message}` };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
