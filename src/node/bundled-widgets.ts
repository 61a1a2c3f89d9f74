import { globSync } from 'node:fs';
import path from 'node:path';

const GAMES_FOLDER = path.join(import.meta.dirname, '../games');

/** A widget's id is its file's name, so there is no registry to keep. */
export function widgetIds(): Set<string> {
  return new Set(globSync('*/widgets/*.ts', { cwd: GAMES_FOLDER }).map((file) => path.basename(file, '.ts')));
}
