/** The text that a piece of data stands for, however it is wrapped. */
import { textOfData, type Data, type Fields } from './data.ts';
import { isLanguage, isNamed, isOpaque, isPartly, refersToCard } from './names.ts';

export const itemsOf = (data: Data): Data[] => (Array.isArray(data.value) ? data.value : [data]);

/** Undefined unless the data is text, or a list of texts. */
export function textsOf(data: Data): string[] | undefined {
  const texts = itemsOf(data).map(({ value }) => value);
  if (!texts.every((text) => typeof text === 'string')) return undefined;
  return texts.map((text) => text.trim()).filter(Boolean);
}

/** The key under which a record has its name. */
export function nameKey(fields: Fields): string | undefined {
  const keys = [...fields.keys()].filter((key) => !isOpaque(innerText(fields.get(key))));
  return (['subject', 'name', 'title', 'section'] as const)
    .flatMap((role) => keys.filter((key) => isNamed(key, role)))
    .at(0);
}

/** `{ name }`, `{ rendered }`, `{ en }` and `{ data: { attributes: { title } } }` stand for one text. */
export function innerText(data: Data | undefined): string {
  if (!(data?.value instanceof Map)) return textOfData(data);
  const fields = data.value;
  const keys = [...fields.keys()];
  const key =
    keys.find((name) => isNamed(name, 'name', 'title')) ??
    keys.find((name) => isNamed(name, 'text', 'date')) ??
    ['en', 'rendered', 'value', 'attributes', 'fields'].find((name) => fields.has(name)) ??
    (keys.every(isLanguage) ? keys[0] : undefined);
  const inner = fields.get(key ?? '');
  return inner ? (textsOf(inner)?.join('\n\n') ?? innerText(inner)) : '';
}

export function holdsRulings({ value }: Data): boolean {
  if (typeof value === 'string') return false;
  if (Array.isArray(value)) return value.some(holdsRulings);
  const isRuling = (key: string): boolean =>
    isNamed(key, 'question', 'answer', 'ruling') || key.endsWith('?');
  return [...value].some(([key, child]) => isRuling(key) || holdsRulings(child));
}

/** The texts of a field that holds records where it could hold plain values, such as a ruling's author or cards. */
export function unwrapped(key: string, data: Data, inRuling: boolean): string[] | undefined {
  const isValue =
    (key !== 'data' && isNamed(key, 'date', 'author', 'name', 'title', 'question')) ||
    (data.value instanceof Map && (isNamed(key, 'text', 'ruling') || isPartly(key, 'question', 'answer'))) ||
    (inRuling && isNamed(key, 'subject', 'section', 'tags'));
  const texts = isValue && !holdsRulings(data) ? itemsOf(data).map(innerText).filter(Boolean) : [];
  return texts.length > 0 ? texts : undefined;
}

/** The name of every record that has an id, for the rulings that refer to one. */
export function namesById(
  data: Data,
  names = new Map<string, string>(),
  filedUnder = '',
): Map<string, string> {
  if (Array.isArray(data.value)) for (const item of data.value) namesById(item, names);
  if (!(data.value instanceof Map)) return names;
  const fields = data.value;
  const name = innerText(fields.get(nameKey(fields) ?? ''));
  if (name && filedUnder && isOpaque(filedUnder)) names.set(filedUnder, name);
  for (const [key, child] of fields) {
    const isId = isNamed(key, 'id') || (isPartly(key, 'id') && refersToCard(key));
    if (name && isId && !names.has(textOfData(child))) names.set(textOfData(child), name);
    namesById(child, names, key);
  }
  return names;
}
