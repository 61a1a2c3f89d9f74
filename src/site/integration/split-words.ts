import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';

const ALL = '\0words';
const SECTION = `${ALL}/`;

/** Makes each section of words.json a module. As one module it would be one chunk, which every script loads. */
export function splitWords(root: string): Plugin {
  const read = (): Record<string, unknown> =>
    JSON.parse(readFileSync(path.join(root, 'src/core/words/en.json'), 'utf8')) as Record<string, unknown>;
  // A club's widgets may have a words.json of their own.
  const clubFolder = path.join(root, 'club-widgets/').replaceAll('\\', '/');
  return {
    name: 'casebook:split-words',
    apply: 'build',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'client',
    resolveId(source, importer) {
      if (importer?.startsWith(clubFolder)) return undefined;
      if (source.startsWith(SECTION)) return { id: source, moduleSideEffects: false };
      return source === '#words' ? { id: ALL, moduleSideEffects: false } : undefined;
    },
    load(id) {
      if (id.startsWith(SECTION))
        return `export default ${JSON.stringify(read()[id.slice(SECTION.length)])};`;
      if (id !== ALL) return undefined;
      return Object.keys(read())
        .map((name) => `export { default as ${name} } from ${JSON.stringify(SECTION + name)};`)
        .join('\n');
    },
  };
}
