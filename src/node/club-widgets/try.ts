import { realpathSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';
import type { Widget } from '../../core/widgets/widget.ts';
import { error, type Problem } from '../../core/problem.ts';
import { ENTRY_POINTS } from './entry-points.ts';
import type { ClubWidgets } from './find.ts';
import { complaintAbout, gist } from './inspect.ts';

interface BundleFault extends Error {
  errors?: { message: string; id?: string; loc?: { line: number; file?: string } }[];
}

/** Compiles and runs each widget on its examples, so that a broken one is named before any build. */
export async function tryClubWidgets({ folder, ids }: ClubWidgets): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const id of ids) {
    const place = { file: path.join(folder, `${id}.ts`), line: 1 };
    try {
      const complaint = complaintAbout(await load(realpathSync(folder), id), id);
      if (complaint) problems.push(error(place, ...complaint));
    } catch (thrown) {
      const [first] = (thrown as BundleFault).errors ?? [];
      const inner = first?.id && path.relative(realpathSync(folder), first.id);
      const at =
        inner && !inner.startsWith('..')
          ? { file: path.join(folder, inner), line: first.loc?.line ?? 1 }
          : place;
      problems.push(
        error(
          at,
          `The widget cannot be loaded: ${gist(first ?? thrown)}`,
          'Fix the code, or move the file away.',
        ),
      );
    }
  }
  return problems;
}

async function load(folder: string, id: string): Promise<Partial<Widget> | undefined> {
  const { build } = await import('vite');
  // Vite sets this for the whole process, which would make `dev` serve as if it were building.
  const { NODE_ENV } = process.env;
  const result = await build({
    ...{ configFile: false, envDir: false, publicDir: false, root: folder, logLevel: 'silent' },
    plugins: [keepWithin(folder)],
    build: { write: false, minify: false, lib: { entry: path.join(folder, `${id}.ts`), formats: ['es'] } },
  }).finally(() => {
    if (NODE_ENV === undefined) delete process.env.NODE_ENV;
  });
  const [bundle] = [result].flat();
  const code = bundle && 'output' in bundle ? bundle.output[0].code : '';
  const address = `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`;
  return ((await import(/* @vite-ignore */ address)) as { default?: Partial<Widget> }).default;
}

/** Only the folder is copied into a build, so any other import would pass here and fail there. */
function keepWithin(folder: string): Plugin {
  const isWithin = (file: string): boolean => path.resolve(file).startsWith(folder + path.sep);
  return {
    name: 'club-widgets',
    enforce: 'pre',
    resolveId(name, importer) {
      if (!importer || !isWithin(importer)) return undefined;
      if (Object.hasOwn(ENTRY_POINTS, name)) return ENTRY_POINTS[name];
      const isOwn =
        name.startsWith('.') &&
        !/\.[cm]?jsx?$|\.tsx$/.test(name) &&
        isWithin(path.join(importer, '..', name));
      if (isOwn) return undefined;
      const allowed = Object.keys(ENTRY_POINTS).join(', ');
      throw new Error(
        `it imports "${name}", and may import only ${allowed} and .ts files of its own folder.`,
      );
    },
  };
}
