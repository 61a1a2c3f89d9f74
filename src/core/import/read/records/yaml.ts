import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseAllDocuments } from 'yaml';
import { InputError } from '../../../problem.ts';
import { limitRulings } from '../../limits.ts';
import { clean, limitDepth, MAX_DEPTH, setOnce, type Data } from './data.ts';

/** Aliases of aliases multiply, so what they add up to is counted, in characters. */
const MAX_ALIASED = 10_000_000;
const COST_OF_A_VALUE = 50;
const SURE_RULING = /^[ -]{0,40}(?:answer|a|ruling): +\S/gim;
const DEEP_OPENING = new RegExp(String.raw`(?:[[{] ?|- ){${MAX_DEPTH + 1}}`);

export function readYaml(file: string, text: string): Data {
  // The parser is slow on such files, so they are refused before it starts.
  limitRulings(file, text.match(SURE_RULING)?.length ?? 0);
  const deep = DEEP_OPENING.exec(text);
  if (deep) limitDepth(file, text.slice(0, deep.index).split('\n').length, Infinity);

  const lineCounter = new LineCounter();
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const anchors = new Map<string, unknown>();
  let aliased = 0;

  function convert(node: unknown, depth: number, aliasLine?: number): Data {
    const line = aliasLine ?? lineAt(isNode(node) ? node.range?.[0] : 0);
    limitDepth(file, line, depth);
    if (isAlias(node)) {
      if (anchors.has(node.source)) return convert(anchors.get(node.source), depth + 1, line);
      throw new InputError(
        `${file}:${line}: the alias *${node.source} refers to nothing.`,
        'Put quotation marks round text that starts with *.',
      );
    }
    if (!aliasLine && isNode(node) && node.anchor) anchors.set(node.anchor, node);
    const scalar = isScalar(node) ? clean(String(node.source ?? '')) : '';
    if (aliasLine && (aliased += COST_OF_A_VALUE + scalar.length) > MAX_ALIASED) {
      throw new InputError(
        `${file}:${line}: its aliases repeat over the limit of ${MAX_ALIASED / 1e6} MB.`,
        'Use fewer aliases, or split the file.',
      );
    }
    const inner = (child: unknown): Data => convert(child, depth + 1, aliasLine);
    if (isSeq(node)) return { line, value: node.items.map(inner) };
    // The source, since 1.10 is a rule's number and not 1.1.
    if (!isMap(node)) return { line, value: isScalar(node) && node.value === null ? '' : scalar };

    const own = new Map<string, Data>();
    for (const pair of node.items) {
      const key = inner(pair.key);
      const name = typeof key.value === 'string' ? key.value : `line ${key.line}`;
      setOnce(file, own, name, { ...inner(pair.value), line: key.line });
    }
    const merge = own.get('<<');
    for (const { value } of Array.isArray(merge?.value) ? merge.value : merge ? [merge] : []) {
      if (!(value instanceof Map)) continue;
      own.delete('<<');
      for (const [name, data] of value) if (!own.has(name)) own.set(name, data);
    }
    return { line, value: own };
  }

  const value = parseAllDocuments(text, { lineCounter, uniqueKeys: false, prettyErrors: false }).map(
    ({ errors: [fault], contents }) => {
      if (!fault) return convert(contents, 0);
      throw new InputError(
        `${file}:${lineAt(fault.pos[0])}: this is not valid YAML (${fault.message}).`,
        'Indent with spaces, not tabs, and put quotation marks round text that holds ": ".',
      );
    },
  );
  return value.length === 1 && value[0] ? value[0] : { line: 1, value };
}
