import path from 'node:path';
import { loadContent, type LoadedContent } from '../core/content/load.ts';
import { warning } from '../core/problem.ts';
import { GitFault, readLog } from './git.ts';

/** Reads and checks a content folder together with what git knows of its past. */
export function loadWithHistory(directory: string, clubWidgets?: readonly string[]): LoadedContent {
  try {
    return loadContent(directory, readLog(directory), clubWidgets);
  } catch (fault) {
    if (!(fault instanceof GitFault)) throw fault;
    const { casebook, problems } = loadContent(directory, undefined, clubWidgets);
    const place = { file: path.join(directory, 'site.yaml'), line: 1 };
    const hint =
      'Until "git log" works here (git 2.31 or later), the site lists no changes, and deleted rulings go unnoticed.';
    return {
      casebook,
      problems: [...problems, warning(place, `Git's history cannot be read: ${fault.message}`, hint)],
    };
  }
}
