import type { Label, Row } from './format.ts';
import type { Index } from './open-index.ts';
import type { Candidate } from './rank.ts';
import { FILTERS, type FilterChoice, type FilterName, type Found, type Query } from './types.ts';

/** Caps the keyword menu: a card game may have a thousand keywords, one for each card. */
const MOST_KEYWORDS = 50;

/** Keeps what passes every filter, and counts each filter's choices among what passes the other two. */
export async function applyFilters(
  candidates: Candidate[],
  query: Query,
  index: Index,
): Promise<{ kept: Candidate[]; choices: Found['choices'] }> {
  const numbers = new Set<number>();
  for (const { row } of candidates) {
    for (const name of FILTERS) for (const number of labelsOf(row, name)) numbers.add(number);
  }
  const labelOf = await index.labels(numbers);
  const labels = new Map([...numbers].map((number) => [number, labelOf(number)]));
  const chosen = FILTERS.filter((name) => query[name]);
  const tallies = { game: new Map(), keyword: new Map(), phase: new Map() } as Record<
    FilterName,
    Map<number, number>
  >;

  const kept = candidates.filter(({ row }) => {
    const failed = chosen.filter(
      (name) => !labelsOf(row, name).some((n) => labels.get(n)?.[0] === query[name]),
    );
    for (const name of failed.length === 0 ? FILTERS : failed.length === 1 ? failed : []) {
      for (const number of labelsOf(row, name))
        tallies[name].set(number, (tallies[name].get(number) ?? 0) + 1);
    }
    return failed.length === 0;
  });
  const choicesOf = (name: FilterName): FilterChoice[] => mergeById(tallies[name], labelOf);
  return {
    kept,
    choices: {
      game: choicesOf('game'),
      keyword: commonest(choicesOf('keyword'), query.keyword),
      phase: choicesOf('phase'),
    },
  };
}

function commonest(choices: FilterChoice[], chosen: string): FilterChoice[] {
  const kept = new Set(choices.toSorted((a, b) => b.count - a.count).slice(0, MOST_KEYWORDS));
  return choices.filter((choice) => kept.has(choice) || choice.id === chosen);
}

function labelsOf(row: Row, name: FilterName): number[] {
  return name === 'game' ? [row[0]] : name === 'keyword' ? row[1] : row[2];
}

/** Two games may share an id, such as the phase "movement". Labels are numbered in the site's own order. */
function mergeById(tally: Map<number, number>, labelOf: (number: number) => Label): FilterChoice[] {
  const choices = new Map<string, FilterChoice>();
  for (const [number, count] of [...tally].sort((a, b) => a[0] - b[0])) {
    const [id, name] = labelOf(number);
    const earlier = choices.get(id);
    choices.set(id, { id, name: earlier?.name ?? name, count: count + (earlier?.count ?? 0) });
  }
  return [...choices.values()];
}
