import { FILTERS, type Query } from '../../core/search/types.ts';

const NAMES = ['q', ...FILTERS] as const;

export function readQuery(search: string): Query {
  const given = new URLSearchParams(search);
  const pairs = [...NAMES, 'from'].map((name) => [name, given.get(name) ?? '']);
  return Object.fromEntries(pairs) as Query;
}

/** With its `?`, or empty when nothing is asked. */
export function writeQuery(query: Query): string {
  const used = new URLSearchParams(
    NAMES.filter((name) => query[name].trim()).map((name) => [name, query[name]]),
  );
  if (used.size === 0) return '';
  if (query.from) used.set('from', query.from);
  return `?${used}`;
}

/** Turns the last segment of a 404's path into words to search for. */
export function wordsOfPath(path: string): string {
  const last = path.split('/').findLast(Boolean) ?? '';
  return readQuery(`q=${last}`)
    .q.replace(/\.\w+$/, '')
    .replace(/[-_]+/g, ' ');
}
