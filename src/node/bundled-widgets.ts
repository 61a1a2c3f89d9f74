import { globSync } from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from './package-paths.ts';

/** A widget's id is its file's name, so there is no registry to keep. */
const FILES = new Map(
  globSync('src/games/*/widgets/*.ts', { cwd: PACKAGE_ROOT }).map((file) => [
    path.basename(file, '.ts'),
    file,
  ]),
);

export function widgetIds(): Set<string> {
  return new Set(FILES.keys());
}

/** The file of a widget that comes with Casebook, by its `moduleName`. */
export function widgetFile(name: string): string | undefined {
  const file = name.startsWith('no-code/') ? `src/core/widgets/${name}.ts` : FILES.get(name);
  return file && path.join(PACKAGE_ROOT, file);
}
