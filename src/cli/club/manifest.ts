import ours from '../../../package.json' with { type: 'json' };
import { InputError } from '../../core/problem.ts';

type Table = Record<string, string>;

/** A club's package.json. */
export interface Manifest {
  scripts?: Table;
  dependencies?: Table;
  devDependencies?: Table;
}

/** Scripts find the installed command or fail. `npx casebook` would fetch a stranger's package instead. */
export const SCRIPTS: Table = {
  start: 'casebook dev',
  ...Object.fromEntries(
    ['dev', 'new', 'import', 'check', 'build', 'preview', 'export'].map((name) => [name, `casebook ${name}`]),
  ),
  casebook: 'casebook',
};

export function parseManifest(text: string | undefined, file: string): Manifest {
  try {
    return { ...(JSON.parse(text ?? '{}') as Manifest) };
  } catch {
    throw new InputError(`${file} is not valid JSON.`, 'Fix it, or choose another folder.');
  }
}

export function dependencyIn({ dependencies, devDependencies }: Manifest): string | undefined {
  return dependencies?.[ours.name] ?? devDependencies?.[ours.name];
}

/** Adds what is missing, and changes nothing that is there. */
export function completeManifest(existing: Manifest, name: string, dependency: string): string {
  const manifest = {
    name,
    private: true,
    ...existing,
    scripts: { ...SCRIPTS, ...existing.scripts },
    ...(!dependencyIn(existing) && { dependencies: { ...existing.dependencies, [ours.name]: dependency } }),
  };
  return `${JSON.stringify(manifest, undefined, 2)}\n`;
}
