import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { PACKAGE_ROOT } from '../../node/package-paths.ts';
import { FORMAT_VERSION } from '../../core/content/schema/site.ts';

const BUNDLED = path.join(PACKAGE_ROOT, 'content');
const IGNORED = ['node_modules/', 'dist/', '.DS_Store'];

export function bundledGames(): string[] {
  return readdirSync(BUNDLED).filter((name) => existsSync(path.join(BUNDLED, name, 'game.yaml')));
}

/** The files that a club starts with, by their path in its folder. */
export function clubFiles(name: string, games: string[]): Record<string, string | Buffer> {
  const heading = name.replace(/[\\`*_[\]<>#&]/g, '\\$&');
  return {
    'README.md': `# ${heading}\n\n${template('readme.md')}`,
    '.nvmrc': '24\n',
    '.github/workflows/pages.yml': template('pages.yml'),
    '.vscode/settings.json': template('settings.json'),
    '.vscode/extensions.json': template('extensions.json'),
    ...Object.fromEntries(games.flatMap(gameFiles)),
    'content/site.yaml': stringify({ format: FORMAT_VERSION, name, language: 'en' }) + template('site.yaml'),
  };
}

/** A .gitignore, with the lines that it lacked. */
export function completeIgnores(text = ''): string {
  const present = new Set(text.split('\n'));
  const missing = IGNORED.filter((line) => !present.has(line)).map((line) => `${line}\n`);
  return text + (/[^\n]$/.test(text) ? '\n' : '') + missing.join('');
}

function template(name: string): string {
  return readFileSync(path.join(import.meta.dirname, 'templates', name), 'utf8');
}

function gameFiles(game: string): [string, Buffer][] {
  return readdirSync(path.join(BUNDLED, game), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => path.join(parentPath, name))
    .map((file) => [path.relative(PACKAGE_ROOT, file).replaceAll(path.sep, '/'), readFileSync(file)]);
}
