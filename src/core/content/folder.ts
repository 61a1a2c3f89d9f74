import { readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import path from 'node:path';
import { decodeText } from '../decode.ts';
import { error, type Place, type Problem } from '../problem.ts';

/** Reads a content folder by paths within it, never beyond it, and collects the problems found there. */
export class ContentFolder {
  readonly problems: Problem[] = [];
  readonly #shownAs: string;
  readonly #root: string;

  constructor(directory: string) {
    this.#shownAs = directory;
    this.#root = realpathSync(directory);
  }

  place(file: string, line = 1): Place {
    return { file: path.join(this.#shownAs, file), line };
  }

  /** Undefined if there is no such thing, or if a symbolic link takes it out of the folder. */
  stat(file: string): Stats | undefined {
    let real: string;
    try {
      real = realpathSync(path.join(this.#root, file));
    } catch {
      return undefined;
    }
    if (real === this.#root || real.startsWith(this.#root + path.sep)) return statSync(real);
    const cause = 'This is a link that leaves the content folder.';
    this.problems.push(error(this.place(file), cause, 'Put a copy of the file itself here.'));
    return undefined;
  }

  /** Names in a subfolder, without hidden files and editors' backups. */
  list(folder: string): string[] {
    if (!this.stat(folder)?.isDirectory()) return [];
    return readdirSync(path.join(this.#root, folder))
      .filter((name) => !/^[._]|~$|^(thumbs\.db|desktop\.ini)$/i.test(name))
      .sort();
  }

  /** Undefined if the file is missing, or unreadable, which is reported. */
  read(file: string, maxBytes: number): string | undefined {
    const stats = this.stat(file);
    if (!stats) return undefined;
    const refuse = (cause: string, hint: string): undefined => {
      this.problems.push(error(this.place(file), cause, hint));
    };
    if (!stats.isFile()) return refuse('This is not a file.', 'Rename it or move it away.');
    if (stats.size > maxBytes) return refuse(`The file is over ${maxBytes / 1000} kB.`, 'Split it up.');
    return (
      decodeText(readFileSync(path.join(this.#root, file))) ??
      refuse('This is not a text file.', 'Save it as plain text, in UTF-8.')
    );
  }
}
