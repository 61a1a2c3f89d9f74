import words from '#words/problems';
import { error, type Problem } from '../../problem.ts';
import { fill } from '../../words/phrases.ts';
import type { Written } from './written.ts';

/** One problem for each reference that closes a cycle. `references` gives the ids that each ruling names. */
export function cycles(references: ReadonlyMap<string, readonly Written[]>, key: string): Problem[] {
  const problems: Problem[] = [];
  const finished = new Set<string>();
  const trail: string[] = [];
  const walk = (id: string): void => {
    if (finished.has(id)) return;
    trail.push(id);
    for (const { value, place } of references.get(id) ?? []) {
      if (!trail.includes(value)) {
        walk(value);
        continue;
      }
      const ring = [...trail.slice(trail.indexOf(value)), value].join(' → ');
      const cause = fill(words.head.circle, { name: `"${key}"`, ring });
      problems.push(error(place, cause, `Remove "${key}" from one of them.`, { key }));
    }
    finished.add(id);
    trail.pop();
  };
  for (const id of references.keys()) walk(id);
  return problems;
}
