import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type Document,
  type ParseOptions,
} from 'yaml';
import type { z } from 'zod';
import { groupBy } from '../../group-by.ts';
import { error, type Place, type Problem } from '../../problem.ts';
import { explain, type KeyPath } from '../schema/explain.ts';
import { lostWords, syntaxFaults, type YamlFault } from './faults.ts';

/** Finds the line of a key, or of the nearest thing around it that exists. */
export type Locate = (...path: KeyPath) => Place;

export interface YamlReading<Data> {
  /** Undefined when there are problems. */
  data: Data | undefined;
  /** What the file says, valid or not, so that further checks can still run. */
  raw: unknown;
  problems: Problem[];
  locate: Locate;
}

/** Every value is read as text, so that "edition: 2.0" and "title: 1812" mean what they say. */
export function parseYaml(source: string, options: ParseOptions = {}): Document.Parsed {
  return parseDocument(source, { schema: 'failsafe', customTags: ['null'], prettyErrors: false, ...options });
}

/** Parses and validates YAML that starts on line `start.line` of its file. */
export function readYaml<Data>(source: string, start: Place, schema: z.ZodType<Data>): YamlReading<Data> {
  const lineCounter = new LineCounter();
  const document = parseYaml(source, { lineCounter });
  const placeAt = (offset: number): Place => ({
    file: start.file,
    line: start.line + Math.max(lineCounter.linePos(offset).line, 1) - 1,
  });
  const locate: Locate = (...path) => placeAt(offsetOf(document, path));
  const refuse = (problems: Problem[], raw?: unknown): YamlReading<Data> => ({
    data: undefined,
    raw,
    problems,
    locate,
  });

  const asProblem = ({ offset, cause, hint }: YamlFault): Problem => error(placeAt(offset), cause, hint);

  if (document.errors.length > 0) {
    const byLine = groupBy(syntaxFaults(document).map(asProblem), ({ line }) => line);
    return refuse([...byLine.values()].flatMap((problems) => problems.slice(0, 1)));
  }
  let raw: unknown;
  try {
    raw = withoutBlanks(document.toJS());
  } catch (fault) {
    const hint = 'Put text that starts with * or & in quotes, and write repeated values out.';
    return refuse([error(start, `Bad YAML: ${(fault as Error).message}.`, hint)]);
  }
  const parsed = schema.safeParse(raw, { reportInput: true });
  const lost = lostWords(document, source).map(asProblem);
  if (parsed.success)
    return lost.length > 0 ? refuse(lost, raw) : { data: parsed.data, raw, problems: [], locate };
  if (raw === undefined) return readYaml('{}', start, schema);
  const explanations = parsed.error.issues.flatMap((issue) => explain(issue, schema));
  return refuse(
    [
      ...lost,
      ...explanations.map(({ path, cause, hint }) =>
        error(locate(...path), cause, hint, { key: path.findLast((part) => typeof part === 'string') }),
      ),
    ],
    raw,
  );
}

/** A key with nothing after it is the same as no key. */
function withoutBlanks(value: unknown): unknown {
  if (value === null || value === '') return undefined;
  if (Array.isArray(value)) return value.map(withoutBlanks).filter((item) => item !== undefined);
  if (typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutBlanks(item)]));
}

function offsetOf(document: Document, path: KeyPath): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const part of path) {
    let marker: unknown;
    if (isMap(node)) {
      const pair = node.items.find(({ key }) => isScalar(key) && key.value === part);
      [marker, node] = [pair?.key, pair?.value];
    } else if (isSeq(node)) {
      marker = node = node.items[Number(part)];
    }
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
  }
  return offset;
}
