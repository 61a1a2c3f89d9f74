import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { importDocuments } from '../../src/node/import/index.ts';
import { loadFolder } from '../../src/node/load-folder.ts';

/** A scratch folder with a content folder in it, which does not exist at first. */
export function workspace() {
  const root = mkdtempSync(path.join(tmpdir(), 'casebook-import-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const content = path.join(root, 'content');
  const write = (name, data) => {
    const file = path.join(root, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, data);
    return file;
  };
  const read = (name) => readFileSync(path.join(root, name), 'utf8');
  const snapshot = () =>
    Object.fromEntries(
      readdirSync(root, { recursive: true, withFileTypes: true }).map((entry) => {
        const name = path.relative(root, path.join(entry.parentPath, entry.name));
        return [name, entry.isFile() ? read(name) : 'folder'];
      }),
    );
  const run = (files, options = {}) =>
    importDocuments([files].flat(), { game: 'barges', content, ...options });
  return { root, content, write, read, snapshot, run };
}

/** Imports one document into an empty folder, which must then pass the check. */
export async function imported(name, data, options = {}) {
  const { content, write, run } = workspace();
  const [report] = (await run(write(name, data), options)).documents;
  const { casebook, problems } = loadFolder(content);
  expect(problems).toEqual([]);
  const { rulings, games } = casebook;
  return { report, rulings, game: games[0], pairs: rulings.map(({ title, verdict }) => [title, verdict]) };
}
