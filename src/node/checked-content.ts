import { counted } from '../core/counted.ts';
import { loadWithHistory } from './load-folder.ts';
import { formatProblems, hasErrors, type Problem } from '../core/problem.ts';
import type { Casebook } from '../core/content/types.ts';

/** Loads a content folder and prints its problems. Undefined, with exit status 1, if any is an error. */
export function checkedContent(
  directory: string,
  widgets?: { ids: string[]; problems: Problem[] },
): Casebook | undefined {
  const { casebook, problems } = loadWithHistory(directory, widgets?.ids);
  problems.push(...(widgets?.problems ?? []));
  if (problems.length === 0) return casebook;
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  console.error(
    `${formatProblems(problems)}\n\n${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}.`,
  );
  if (!hasErrors(problems)) return casebook;
  process.exitCode = 1;
  return undefined;
}

export function summarise({ rulings, games }: Casebook): string {
  return `${counted(rulings.length, 'ruling')} in ${counted(games.length, 'game')}`;
}
