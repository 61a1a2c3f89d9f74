import type { LabelledDocument } from './corpus.ts';
import type { Entry, Outcome } from './score.ts';

export interface Result {
  document: LabelledDocument;
  entries: Entry[];
  outcomes: Outcome[];
}

function count<Item>(items: Item[], test: (item: Item) => unknown): number {
  return items.filter(test).length;
}

function share<Item>(items: Item[], test: (item: Item) => unknown): string {
  return `${count(items, test)}/${items.length}`;
}

const isRuling = ({ label }: Outcome): boolean => label.kind === 'ruling';
const isRight = ({ fault }: Outcome): boolean => !fault;

export function documentLine({ document: { name, fewest, most }, entries, outcomes }: Result): string {
  return `${name}: ${share(outcomes.filter(isRuling), isRight)} clean, ${entries.length} entries (${fewest}-${most})`;
}

export function misses(outcomes: Outcome[]): string[] {
  return outcomes.flatMap(({ fault, label }) =>
    fault ? `${fault}: ${label.kind === 'ruling' ? label.subject : label.verdict}` : [],
  );
}

export function totalLine(results: Result[]): string {
  const outcomes = results.flatMap((result) => result.outcomes);
  const nevers = outcomes.filter((outcome) => !isRuling(outcome));
  const inRange = ({ document, entries: { length } }: Result): boolean =>
    length >= document.fewest && length <= document.most;
  // Each document weighs the same, or the longest would decide the figure.
  const flagged = results
    .map(({ entries }) => count(entries, ({ review }) => review.length > 0) / (entries.length || 1))
    .reduce((sum, part) => sum + part, 0);
  return [
    `clean ${share(outcomes.filter(isRuling), isRight)}`,
    `faulty and unflagged ${count(outcomes, ({ unflagged }) => unflagged)}`,
    `leaked ${share(nevers, ({ fault }) => fault)}`,
    `in range ${share(results, inRange)}`,
    `flagged ${Math.round((100 * flagged) / results.length)}%`,
  ].join(', ');
}
