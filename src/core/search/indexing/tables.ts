import { isSetAside, replacementsOf } from '../../content/standing.ts';
import type { Casebook } from '../../content/types.ts';
import type { Analyser } from '../analyser.ts';
import { LABELS_PER_FILE, NO_GAME, rareWordShard, shardOf } from '../format.ts';
import type { Label, Row, Table, WordTable } from '../format.ts';
import type { Definition } from '../types.ts';
import { initials } from './other-names.ts';
import type { SearchRecord } from './records.ts';

const ROWS_PER_FILE = 250;
const USUAL_WORDS = 1500;
const WORDS_PER_FILE = 150;
const MOST_WORD_FILES = 64;
const DEFINITIONS_PER_FILE = 12;

/** The small tables beside Pagefind's index, each as the contents of its files. */
export function searchTables(
  casebook: Casebook,
  analyser: Analyser,
  records: SearchRecord[],
  pagefindIds: Map<string, string>,
): Record<Table, unknown[]> {
  const glossary = definitions(casebook, analyser);
  return {
    ...rowsAndLabels(casebook, records, pagefindIds),
    words: wordTables(records, analyser),
    glossary: split(glossary, glossary.size / DEFINITIONS_PER_FILE),
  };
}

function split<Value>(entries: Map<string, Value>, files: number): [string, Value][][] {
  const shards = Array.from({ length: Math.max(1, Math.ceil(files)) }, (): [string, Value][] => []);
  for (const entry of entries) shards[shardOf(entry[0], shards.length)]?.push(entry);
  return shards;
}

function rowsAndLabels(
  { games, rulings, pages }: Casebook,
  records: SearchRecord[],
  ids: Map<string, string>,
): Record<'rows' | 'labels', unknown[]> {
  const labels: Label[] = [];
  const numbers = new Map<string, number>();
  const add = (key: string, { id, name }: { id: string; name: string }): void => {
    numbers.set(key, labels.push([id, name]) - 1);
  };
  for (const game of games) {
    add(game.id, game);
    for (const phase of game.phases) add(`${game.id}/phase/${phase.id}`, phase);
    for (const keyword of game.keywords) add(`${game.id}/keyword/${keyword.id}`, keyword);
  }

  const lengths = new Map(records.map(({ summary, terms }) => [summary.id, terms.length]));
  const rows = new Map<string, Row>(
    pages.map(({ id }) => [ids.get(id) ?? '', [NO_GAME, [], [], lengths.get(id) ?? 0]]),
  );
  for (const ruling of rulings) {
    const { id, game, keywords, phases, status, governedBy } = ruling;
    const numbered = (kind: string, own: string[]): number[] =>
      own.flatMap((label) => numbers.get(`${game}/${kind}/${label}`) ?? []);
    const row: Row = [
      numbers.get(game) ?? 0,
      numbered('keyword', keywords),
      numbered('phase', phases),
      lengths.get(id) ?? 0,
    ];
    const under = replacementsOf(ruling).flatMap((other) => ids.get(other) ?? []);
    if (isSetAside(ruling)) row.push({ withdrawn: status === 'withdrawn' || governedBy.length === 0, under });
    if (ruling.lock) row[5] = ruling.lock;
    rows.set(ids.get(id) ?? '', row);
  }
  return {
    rows: split(rows, rows.size / ROWS_PER_FILE),
    labels: Array.from({ length: Math.ceil(labels.length / LABELS_PER_FILE) }, (_, file) =>
      labels.slice(file * LABELS_PER_FILE, (file + 1) * LABELS_PER_FILE),
    ),
  };
}

function wordTables(records: SearchRecord[], analyser: Analyser): WordTable[] {
  const counts = new Map<string, number>();
  for (const { terms } of records)
    for (const term of new Set(terms)) counts.set(term, (counts.get(term) ?? 0) + 1);
  const countOf = (term: string): number => counts.get(term) ?? 0;
  const byUse = [...counts.keys()].sort((a, b) => countOf(b) - countOf(a));
  // Synonyms and stop-word names need not start with the typed letter, so they go in the shard that always loads.
  const isUsual = (term: string, rank: number): boolean =>
    rank < USUAL_WORDS || term.startsWith('#') || analyser.groupOf(term) !== undefined;
  const rare = byUse.filter((term, rank) => !isUsual(term, rank));
  const shards = 1 + Math.min(Math.ceil(rare.length / WORDS_PER_FILE), MOST_WORD_FILES);
  const filed = Map.groupBy(byUse, (term, rank) => (isUsual(term, rank) ? 0 : rareWordShard(term, shards)));
  return Array.from({ length: shards }, (_, at) =>
    [...Map.groupBy(filed.get(at)?.sort() ?? [], countOf)].map(([count, terms]) => [count, terms.join(' ')]),
  );
}

/** Glossary entries under the terms of each of their names. */
function definitions({ games }: Casebook, analyser: Analyser): Map<string, Definition[]> {
  const byName = new Map<string, Definition[]>();
  for (const { id: gameId, name, accent, glossary } of games) {
    for (const { id, term, aliases, definition } of glossary) {
      const names = [term, ...aliases, ...initials(term, analyser)];
      for (const key of new Set(names.map((written) => analyser.terms(written).join(' ')))) {
        const entry = { game: { id: gameId, name, accent }, id, term, definition };
        if (key) byName.set(key, [...(byName.get(key) ?? []), entry]);
      }
    }
  }
  return byName;
}
