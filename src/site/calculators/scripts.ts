import { href } from '../href.ts';

const [bundled = {}] = Object.values(
  import.meta.glob<Record<string, string>>('/staged/widget-scripts.json', { eager: true, import: 'default' }),
);

/** The address of a source file's script. `dev` bundles nothing, and serves the source. */
export function scriptOf(file: string): string {
  return href(bundled[file] ?? file);
}
