import { globSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { error, InputError, type Problem } from '../../core/problem.ts';
import { widgetIds } from '../bundled-widgets.ts';

/** A club's own widgets, as files. Finding them runs none. */
export interface ClubWidgets {
  folder: string;
  ids: string[];
  /** The widgets and the code that they share, by path within the folder. */
  files: string[];
  problems: Problem[];
}

/** Within the working folder. It is never looked for beside `--content`, which may come from a stranger. */
export const WIDGETS_FOLDER = 'widgets';

export function findClubWidgets(content: string, named?: string): ClubWidgets {
  const folder = named ?? WIDGETS_FOLDER;
  const refusal = refusalOf(folder, content);
  if (refusal && named !== undefined) throw refusal;
  if (refusal) return { folder, ids: [], files: [], problems: [] };

  const files = globSync('**/*.{ts,json}', {
    cwd: folder,
    exclude: ['**/node_modules', '**/*.{d,test}.ts', '{tsconfig,package}*.json'],
  })
    .map((file) => file.replaceAll('\\', '/'))
    .sort();
  const found: ClubWidgets = { folder, ids: [], files, problems: [] };
  const bundled = widgetIds();
  for (const file of files.filter((name) => /^[^_/][^/]*\.ts$/.test(name))) {
    const [id, place] = [path.basename(file, '.ts'), { file: path.join(folder, file), line: 1 }];
    if (bundled.has(id)) {
      const hint = `Rename the file and its id, to "club-${id}" for example.`;
      found.problems.push(error(place, `Casebook has a widget "${id}" of its own.`, hint));
    } else if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(id)) {
      const hint =
        'Name the file with a-z, digits and hyphens, or start its name with _ if it is shared code.';
      found.problems.push(error(place, `"${id}" cannot be a widget's id.`, hint));
    } else found.ids.push(id);
  }
  return found;
}

function refusalOf(folder: string, content: string): InputError | undefined {
  const isFolder = (name: string): boolean =>
    statSync(name, { throwIfNoEntry: false })?.isDirectory() ?? false;
  if (!isFolder(folder))
    return new InputError(`There is no widgets folder at ${folder}.`, 'Correct --widgets, or leave it out.');
  if (!isFolder(content)) return undefined;
  const [code = '', data = ''] = [folder, content].map((name) => path.join(realpathSync(name), path.sep));
  if (!code.startsWith(data) && !data.startsWith(code)) return undefined;
  const hint = 'Content is data and never runs. Keep the widgets in a folder of their own, beside it.';
  return new InputError(`The widgets folder ${folder} and the content folder overlap.`, hint);
}
