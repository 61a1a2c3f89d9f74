/** Nested data → tables of like records, each of which remembers what it was found under. */
import { readDate } from '../../dates.ts';
import type { FieldRole } from '../../languages/cues.ts';
import { isQuestion } from '../../prose.ts';
import type { LeftOut } from '../../types.ts';
import type { Data } from './data.ts';
import {
  exactRole,
  isLanguage,
  isNamed,
  isOpaque,
  isPartly,
  nameInKey,
  rolesOf,
  type Steered,
} from './names.ts';
import { holdsRulings, innerText, itemsOf, nameKey, textsOf, translationsIn, unwrapped } from './values.ts';

type Cells = Map<string, string[]>;

export interface Row {
  line: number;
  cells: Cells;
  /** The names of the keys, records and sheet that hold it, outermost first. */
  above: { text: string; isCard: boolean }[];
  /** The id that it is filed under. */
  id?: string | undefined;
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

interface Place extends Pick<Row, 'above' | 'id'>, Pick<Table, 'name' | 'announced'> {
  /** The key that the last name above was made from, if no list or record has come since. */
  key?: string | undefined;
}

/** The field of a value that has no name of its own. */
export const BARE = 'unnamed';

export const announces = (key: string): boolean =>
  isPartly(key, 'ruling', 'answer', 'question') && !isPartly(key, 'id', 'date');

/** "Rule 4.2" and "Card 12" name a rule and a card, not a field. */
const isNumbered = (key: string): boolean =>
  / \d/.test(key) && isNamed(key, 'text', 'subject', 'section', 'phase');

export const namesSomething = (key: string): boolean =>
  key !== '' && (!exactRole(key) || isNumbered(key)) && !isOpaque(nameInKey(key)) && !isLanguage(key);

const isInSection = ({ name }: Place): boolean => isNamed(name.slice(name.lastIndexOf('.') + 1), 'section');
const isCode = (key: string): boolean => /^[\p{Ll}_$@]\S*$/u.test(key);

/** How many of these maps have each key: field names recur, while card names do not. */
function countKeys(siblings: Iterable<Data>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { value } of siblings)
    if (value instanceof Map) for (const key of value.keys()) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

function isRecord(map: Map<string, Data>, shared: Map<string, number>): boolean {
  const plain = [...map].filter(([key, data]) => textsOf(data) ?? unwrapped(key, data, false));
  const keys = plain.map(([key]) => key).filter((key) => !isQuestion(key));
  if (keys.filter((key) => (shared.get(key) ?? 0) > 1).length * 2 > plain.length) return true;
  const likeCode = keys.every(isCode);
  const hasLists = plain.every(([, { value }]) => Array.isArray(value));
  if (likeCode && !hasLists && shared.size === map.size && keys.length > 1) return true;
  // A card may be called "Key" or "Judge", so a few known names among many others prove nothing.
  const known = keys.filter((key) =>
    key.includes(' ') ? exactRole(key) && !isNumbered(key) : rolesOf(key).length,
  );
  return known.length > 0 && keys.length === plain.length && (known.length * 3 >= keys.length || likeCode);
}

export function tablesIn(root: Data, steered: Steered, leftOut: LeftOut[]): Table[] {
  const tables = new Map<string, Table>();

  function add({ name, announced, above, id }: Place, line: number, cells: Cells): void {
    const table = tables.get(name) ?? { name, announced, rows: [] };
    tables.set(name, table);
    table.rows.push({ line, cells, above, id });
  }

  function under(place: Place, key: string, isField: boolean, siblings?: 'none' | 'cards'): Place {
    // Among many cards, one that is called "Question" is a card.
    const isListed = siblings === 'cards' && !isCode(key) && !isOpaque(key);
    const announced = (announces(key) && !isListed) || steered(key) === 'answer';
    const isInner = isField && (place.name !== '' || place.above.at(-1)?.isCard);
    const isCoded = isCode(key) && (announced || siblings === 'none' || isInner);
    const names = (isListed || namesSomething(key)) && !isCoded && !steered(key);
    const isCard = !isField && !announced && !isInSection(place);
    return {
      name: [place.name, (key && isOpaque(key)) || (names && !isField) ? '*' : key].filter(Boolean).join('.'),
      announced: announced || (place.announced && !isField),
      above: names ? [...place.above, { text: nameInKey(key), isCard }] : place.above,
      // A short number only counts the records.
      id: key.length > 3 && isOpaque(key) ? key : place.id,
      key: names ? key : undefined,
    };
  }

  function walkRecord(map: Map<string, Data>, line: number, outer: Place, inherited?: Cells): void {
    const hasField = (...roles: FieldRole[]): boolean =>
      [...map].some(([key, data]) => isNamed(key, ...roles) && !holdsRulings(data) && innerText(data));
    const isRuling = hasField('question', 'answer', 'ruling') || (outer.announced && hasField('text'));
    const naming = [...map.keys()].find((key) => steered(key) === 'subject') ?? nameKey(map);
    // A record's own name or question says more than the code or slug that it is filed under.
    const { key: filed = '' } = outer;
    const isFiled = isCode(filed)
      ? naming || hasField('question')
      : naming && filed && filed === filed.toUpperCase();
    const place = isFiled ? { ...outer, above: outer.above.slice(0, -1) } : outer;

    const cells = new Map(inherited);
    const nested = [...map].filter(([key, data]) => {
      const texts = textsOf(data) ?? unwrapped(key, data, isRuling);
      if (texts?.length) cells.set(key, texts);
      return !texts;
    });
    // Answers that are records of their own each take the question, and all that is said of it.
    const answers = hasField('question')
      ? nested.find(([key]) => isNamed(key, 'answer', 'ruling'))
      : undefined;
    if (!answers) add(place, line, cells);

    const text = naming && cells.get(naming)?.[0];
    const isDocument = !place.name && (map.has('version') || announces(text ?? ''));
    const isCard = isNamed(naming ?? '', 'subject', 'name') && !isInSection(place) && !isDocument;
    const own = text ? { above: [...place.above, { text, isCard }], id: undefined } : {};
    for (const [key, data] of nested) {
      if (key !== answers?.[0]) walk(data, under({ ...place, ...own }, key, true));
      else
        for (const { value } of itemsOf(data))
          if (value instanceof Map) walkRecord(value, line, under(place, key, true), cells);
    }
  }

  function walkKeyed(map: Map<string, Data>, place: Place): void {
    const [counts, translations] = [countKeys(map.values()), translationsIn(map)];
    const named = [...map.keys()].filter(namesSomething).length;
    const siblings = named === 1 ? 'none' : named > 20 ? 'cards' : undefined;
    for (const [key, child] of map) {
      const texts = textsOf(child);
      const label = isQuestion(key) ? 'question' : readDate(key) && 'date';
      if (translations.includes(key) || steered(key) === 'skip')
        leftOut.push({ line: child.line, reason: 'a translation, or a part to skip', text: key });
      else if (!texts || !label) walk(child, under(place, key, false, siblings), counts);
      else
        add(under(place, '', false), child.line, new Map(Object.entries({ [label]: [key], answer: texts })));
    }
  }

  function walk(data: Data, place: Place, shared = new Map<string, number>()): void {
    const { line, value } = data;
    const texts = textsOf(data);
    if (Array.isArray(value) && texts?.length !== 1) {
      const counts = countKeys(value);
      for (const item of value) {
        const cells = Array.isArray(item.value) ? item.value.map(textsOf) : [undefined];
        if (cells.includes(undefined)) walk(item, { ...place, key: undefined }, counts);
        else add(place, item.line, new Map(cells.map((cell, at) => [`column ${at + 1}`, cell ?? []])));
      }
    } else if (texts) {
      if (texts.length > 0) add(place, line, new Map([[BARE, texts]]));
    } else if (value instanceof Map) {
      const isSteered = [...value].some(([key, child]) => steered(key) && textsOf(child));
      if (isSteered || (translationsIn(value).length === 0 && isRecord(value, shared)))
        walkRecord(value, line, place);
      else walkKeyed(value, place);
    }
  }

  walk(root, { name: '', announced: false, above: [] });
  return [...tables.values()];
}
