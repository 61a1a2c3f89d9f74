import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const PACKAGE_ROOT = path.join(import.meta.dirname, '../../..');

/** npm puts our dependencies beside an installed copy, or inside it where the club has another version. */
const OWN_MODULES = path.join(PACKAGE_ROOT, 'node_modules');
const PARENT = path.dirname(PACKAGE_ROOT);
const SHARED_MODULES = path.basename(PARENT) === 'node_modules' ? PARENT : OWN_MODULES;

/**
 * A temporary Astro project: our source, a link to our dependencies, and the checked content. Astro writes
 * into its root, so it never runs in the install or in the keeper's folder, and two builds never collide.
 */
export class Workspace {
  readonly #folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'casebook-')));
  readonly root = path.join(this.#folder, 'site');
  /** Where our dependencies are, nearest first. */
  readonly modules = [...new Set([OWN_MODULES, SHARED_MODULES].filter(existsSync))];
  #staged = new Map<string, string | Buffer>();

  constructor() {
    process.once('exit', () => rmSync(this.#folder, { recursive: true, force: true }));
    for (const part of ['astro.config.mjs', 'tsconfig.json', 'package.json', 'src']) {
      cpSync(path.join(PACKAGE_ROOT, part), path.join(this.root, part), { recursive: true });
    }
    for (const [at, modules] of this.modules.entries())
      symlinkSync(modules, path.join(at === 0 ? this.root : this.#folder, 'node_modules'), 'junction');
  }

  /** Writes in place: Vite does not reload a file that is deleted and made again, as a copy does. */
  write(name: string, content: string | Uint8Array): void {
    const file = path.join(this.root, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
  }

  /** Makes these the staged files. Only those that differ are touched, so `dev` reloads no more than it must. */
  stage(files: Map<string, string | Buffer>): void {
    for (const [name, content] of files) {
      const before = this.#staged.get(name);
      if (before === undefined || !Buffer.from(before).equals(Buffer.from(content)))
        this.write(name, content);
    }
    for (const name of this.#staged.keys()) if (!files.has(name)) rmSync(path.join(this.root, name));
    this.#staged = files;
  }
}
