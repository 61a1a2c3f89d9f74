/** Nested data → tables of like records, each of which remembers what it was found under. */
import { readDate } from '../../dates.ts';
import { isQuestion } from '../../prose.ts';
import type { Data } from './data.ts';
import { exactRole, isOpaque, roleOf, sameName, type FieldNames } from './names.ts';

export interface Row {
  line: number;
  cells: Map<string, string[]>;
  /** The record that holds it. */
  parent?: Row | undefined;
  /** The keys between that record and this one which name something: a card, a sheet. */
  keys: string[];
}

export interface Table {
  /** Where it is in the file, for messages: "cards.rulings". */
  name: string;
  rows: Row[];
  /** It is under a key such as "rulings" or "faq". */
  announced: boolean;
  /** It is a sheet, so its rows are in an order that means something. */
  isSheet?: boolean;
}

interface Place extends Pick<Row, 'parent' | 'keys'>, Pick<Table, 'name' | 'announced'> {}

/** The field of a value that has no name of its own. */
export const BARE = 'value';
const WRAPPED = /^(?:date|name|title|text|value|rendered|en)$/i;

export function namesSomething(key: string): boolean {
  return !exactRole(key) && !isOpaque(key) && !/^[a-z]{2}(?:[-_][A-Z]{2})?$/.test(key);
}

function textsOf({ value }: Data): string[] | undefined {
  if (typeof value === 'string') return value ? [value] : [];
  if (value instanceof Map || value.some((item) => typeof item.value !== 'string')) return undefined;
  return value.map((item) => item.value as string).filter(Boolean);
}

/** `author: { name }`, `updated: { date }` and `answer: { en }` stand for the one value inside. */
function unwrap(key: string, map: Map<string, Data>): [string, Data] | undefined {
  const role = exactRole(key.replace(/^accepted(?=Answer$)/, ''));
  if (
    !role ||
    !['date', 'author', 'subject', 'section', 'title', 'question', 'answer', 'text'].includes(role)
  )
    return undefined;
  const holdsRulings = [...map].some(
    ([name, { value }]) => typeof value !== 'string' || /question|answer|ruling/.test(exactRole(name) ?? ''),
  );
  return holdsRulings ? undefined : [...map].find(([name]) => WRAPPED.test(name));
}

/** How many of these maps have each key: field names recur, while card names do not. */
function countKeys(siblings: Iterable<Data>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { value } of siblings)
    if (value instanceof Map) for (const key of value.keys()) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** Where answers are records of their own under a question, each is given that question. */
function handDownQuestions(tables: Table[]): void {
  const questionOf = (row?: Row): [string, string[]] | undefined =>
    [...(row?.cells ?? [])].find(([name]) => exactRole(name) === 'question');
  const answers = tables.filter(({ name }) => exactRole(name.split('.').at(-1) ?? '') === 'answer');
  const moves = answers.flatMap(({ rows }) => rows.map((row) => [row, questionOf(row.parent)] as const));
  for (const [row, question] of moves) {
    if (!question || questionOf(row)) continue;
    row.cells.set(...question);
    row.parent?.cells.delete(question[0]);
  }
}

export function tablesIn(root: Data, fields: FieldNames): Table[] {
  const tables = new Map<string, Table>();
  const flags = Object.values(fields).filter((name) => name !== undefined);

  function add({ name, announced, parent, keys }: Place, line: number, cells: Row['cells']): Row {
    const row = { line, cells, parent, keys };
    const table = tables.get(name) ?? { name, announced, rows: [] };
    tables.set(name, table).get(name)?.rows.push(row);
    return row;
  }

  function under(place: Place, key: string, isField: boolean): Place {
    const announces =
      /^(?:ruling|answer|question)$/.test(exactRole(key) ?? '') || sameName(key, fields.answer);
    const step = isField || exactRole(key) ? key : '*';
    return {
      name: place.name ? `${place.name}.${step}` : step,
      announced: announces || (place.announced && !isField),
      parent: place.parent,
      keys: !announces && namesSomething(key) ? [...place.keys, key] : place.keys,
    };
  }

  function isRecord(map: Map<string, Data>, shared: Map<string, number>): boolean {
    const plain = [...map].filter(([, data]) => textsOf(data)).map(([key]) => key);
    if (plain.some((key) => flags.some((flag) => sameName(key, flag)))) return true;
    if (plain.filter((key) => (shared.get(key) ?? 0) > 1).length * 2 > plain.length) return true;
    const likeCode = plain.every((key) => /^\p{Ll}\S*$/u.test(key));
    if (likeCode && shared.size === map.size && plain.length > 1) return true;
    // A card may be called "Key" or "Judge", so a few known names among many others prove nothing.
    const known = plain.filter((key) => (/\s/.test(key) ? exactRole(key) : roleOf(key)));
    return known.length > 0 && (known.length * 3 >= plain.length || likeCode);
  }

  function walkRecord(map: Map<string, Data>, line: number, place: Place): void {
    const cells: Row['cells'] = new Map();
    const parent = add(place, line, cells);
    for (const [key, data] of map) {
      const inner = data.value instanceof Map ? unwrap(key, data.value) : undefined;
      const texts = textsOf(inner?.[1] ?? data);
      if (texts?.length) cells.set(key, texts);
      if (!texts) walk(data, under({ ...place, parent, keys: [] }, key, true));
      if (!inner || !(data.value instanceof Map)) continue;
      for (const [name, rest] of data.value)
        if (name !== inner[0]) cells.set(`${key}.${name}`, textsOf(rest) ?? []);
    }
  }

  function walk(data: Data, place: Place, shared = new Map<string, number>()): void {
    const { line, value } = data;
    if (typeof value === 'string') {
      if (value) add(place, line, new Map([[BARE, [value]]]));
    } else if (Array.isArray(value)) {
      const counts = countKeys(value);
      for (const item of value) {
        const texts = Array.isArray(item.value) && textsOf(item) ? item.value : undefined;
        if (!texts) walk(item, place, counts);
        else
          add(place, item.line, new Map(texts.map((cell, at) => [`column ${at + 1}`, textsOf(cell) ?? []])));
      }
    } else if (isRecord(value, shared)) {
      walkRecord(value, line, place);
    } else {
      const counts = countKeys(value.values());
      for (const [key, child] of value) {
        const texts = textsOf(child);
        const label = isQuestion(key) ? 'question' : readDate(key) ? 'date' : undefined;
        if (!texts || !label) walk(child, under(place, key, false), counts);
        else
          add(
            under(place, '', false),
            child.line,
            new Map([
              [label, [key]],
              ['answer', label === 'date' ? texts : [texts.join('\n\n')]],
            ]),
          );
      }
    }
  }

  walk(root, { name: '', announced: false, keys: [] });
  handDownQuestions([...tables.values()]);
  return [...tables.values()];
}
