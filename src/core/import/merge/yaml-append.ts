/** Changes a keeper's YAML by inserting text, so that every other byte stays as it was. */
import { dequal } from 'dequal';
import { isMap, isNode, isScalar, isSeq, parseDocument, stringify, type ParsedNode } from 'yaml';
import { YAML_STYLE } from './mdx.ts';

function insert(source: string, at: number, text: string): string {
  return source.slice(0, at) + text + source.slice(at);
}

function columnOf(source: string, offset: number): number {
  return offset - (source.lastIndexOf('\n', offset - 1) + 1);
}

function indented(value: unknown, columns: number): string {
  return stringify(value, YAML_STYLE).replace(/^(?=.)/gm, ' '.repeat(columns));
}

function afterLine(source: string, offset: number): number {
  return source.indexOf('\n', offset - 1) + 1;
}

function spliced(source: string, key: string | undefined, items: object[]): string {
  const { contents } = parseDocument(source);
  const pair = isMap(contents)
    ? contents.items.find((item) => isScalar(item.key) && item.key.value === key)
    : undefined;
  const list = key ? pair?.value : contents;
  const margin = columnOf(source, contents?.range[0] ?? 0);

  if (isSeq(list) && list.range) {
    const last = list.items.at(-1);
    if (!list.flow)
      return insert(
        source,
        afterLine(source, list.range[1]),
        indented(items, columnOf(source, list.range[0])),
      );
    const flow = items.map((item) => JSON.stringify(item)).join(', ');
    return isNode(last) && last.range
      ? insert(source, last.range[1], `, ${flow}`)
      : insert(source, list.range[0] + 1, flow);
  }
  if (pair) return insert(source, afterLine(source, pair.key.range[1]), indented(items, margin + 2));
  if (!key) return source + indented(items, 0);
  if (isMap(contents) && contents.flow)
    return insert(source, contents.range[0] + 1, `"${key}": ${JSON.stringify(items)}, `);
  return insert(
    source,
    afterLine(source, contents?.range[1] ?? source.length),
    indented({ [key]: items }, margin),
  );
}

/** Sets a value in the map at `path`. A new key goes before the key `next`. */
export function setValue(source: string, path: unknown[], key: string, value: string, next: string): string {
  const map = parseDocument(source).getIn(path, true);
  if (!isMap<ParsedNode, ParsedNode>(map)) return source;
  const pairOf = (name: string): (typeof map.items)[number] | undefined =>
    map.items.find((item) => isScalar(item.key) && item.key.value === name);
  const [pair, written] = [pairOf(key), `${key}: ${JSON.stringify(value)}`];
  if (pair)
    return source.slice(0, pair.key.range[0]) + written + source.slice((pair.value ?? pair.key).range[1]);
  const at = pairOf(next)?.key.range[0] ?? 0;
  return insert(source, at, written + (map.flow ? ', ' : `\n${' '.repeat(columnOf(source, at))}`));
}

/** The list is the value of `key`, or the whole file. Undefined if the layout leaves no safe place. */
export function appendToList(source: string, key: string | undefined, items: object[]): string | undefined {
  const result = spliced(source === '' || source.endsWith('\n') ? source : `${source}\n`, key, items);
  const before = parseDocument(source).toJS() as Record<string, object[] | null> & object[];
  const expected = key
    ? { ...before, [key]: [...(before[key] ?? []), ...items] }
    : [...(before ?? []), ...items];
  const after = parseDocument(result);
  return after.errors.length === 0 && dequal(after.toJS(), expected) ? result : undefined;
}
