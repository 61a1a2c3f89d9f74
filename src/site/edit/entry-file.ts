// A ruling's file as the form's fields, and back again.
import { diffArrays } from 'diff';
import { splitFrontmatter } from '../../core/content/frontmatter.ts';
import { rulingSchema } from '../../core/content/schema/ruling.ts';
import { questionSlug } from '../../core/slug.ts';
import { oneLine, parse, setKey } from './patch-yaml.ts';

const TEXTS = ['title', 'verdict', 'answer', 'source', 'status', 'reason'] as const;
const LISTS = ['keyword', 'phase', 'supersedes', 'overrides'] as const;
const KEY_ORDER = Object.keys(rulingSchema.shape);

export type TextKey = (typeof TEXTS)[number];
export type ListKey = (typeof LISTS)[number];
export type Fields = Record<TextKey | 'body', string> & Record<ListKey, string[]>;

export function blankEntry(game: string): string {
  return `---\n${setKey('', 'game', game, [])}---\n`;
}

/** The first words of the question, with a number if they are taken. */
export function freeSlug(title: string, taken: ReadonlySet<string>): string {
  const stem = questionSlug(title) || 'ruling';
  let slug = stem;
  for (let count = 2; taken.has(slug); count++) slug = `${stem}-${count}`;
  return slug;
}

export function plainLines(source: string): string {
  return source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

export function readFields(source: string): Fields {
  const { yaml, body } = partsOf(source);
  return { ...headFields(dataOf(yaml)), body };
}

/** A text that the form does not offer. */
export function otherField(source: string, key: string): string {
  return oneLine(dataOf(partsOf(source).yaml)[key]);
}

/** `source` with what differs in `fields`. Undefined if that would alter anything else, as with a YAML anchor. */
export function writeFields(source: string, fields: Fields): string | undefined {
  const { opening, yaml, closing, body } = partsOf(source);
  const data = dataOf(yaml);
  const [before, after] = [headFields(data), headFields(fields)];
  const changed = [...TEXTS, ...LISTS].filter((key) => !same(before[key], after[key]));
  let patched = yaml;
  try {
    for (const key of changed)
      patched = setKey(patched, key, after[key], KEY_ORDER.slice(0, KEY_ORDER.indexOf(key)));
    const result = dataOf(patched);
    const rest = (all: object): unknown => Object.entries(all).filter(([key]) => !(key in after));
    const sorted = (head: object): unknown => Object.values(head).map((value) => [value].flat().sort());
    if (!same(rest(result), rest(data)) || !same(sorted(headFields(result)), sorted(after))) return undefined;
  } catch {
    return undefined;
  }
  let tail = closing + body;
  if (fields.body !== body) {
    const fence = body ? closing : closing.replace(/\n*$/, '\n\n');
    const endsLine = /(^|\n)$/;
    tail = fence + fields.body + (endsLine.test(body) && !endsLine.test(fields.body) ? '\n' : '');
  }
  return withLineEndsOf(source, opening + patched + tail);
}

function partsOf(source: string): { opening: string; yaml: string; closing: string; body: string } {
  const text = plainLines(source);
  const parts = splitFrontmatter(text);
  if (!parts) throw new Error('The ruling has no frontmatter.');
  const opening = `${text.split('\n', parts.yamlLine - 1).join('\n')}\n`;
  const body = parts.body.replace(/^\n+/, '');
  const closing = text.slice(opening.length + parts.yaml.length, text.length - body.length);
  return { opening, yaml: parts.yaml, closing, body };
}

function dataOf(yaml: string): Record<string, unknown> {
  const document = parse(yaml);
  if (document.errors[0]) throw document.errors[0];
  return (document.toJS() as Record<string, unknown> | null) ?? {};
}

function headFields(data: Record<string, unknown>): Omit<Fields, 'body'> {
  const head = Object.fromEntries([
    ...TEXTS.map((key) => [key, oneLine(data[key])]),
    ...LISTS.map((key) => [key, [data[key]].flat().map(oneLine).filter(Boolean)]),
  ]) as Omit<Fields, 'body'>;
  return { ...head, answer: head.answer.toLowerCase(), status: head.status.toLowerCase() || 'current' };
}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Lines that did not change keep their own ends, and new ones end as the file's first does. */
function withLineEndsOf(source: string, text: string): string {
  const mark = source.startsWith('\uFEFF') ? '\uFEFF' : '';
  const ends = source.match(/\r\n?|\n/g) ?? [];
  const usual = ends[0] ?? '\n';
  if (ends.every((end) => end === usual)) return mark + text.replaceAll('\n', usual);
  const linesOf = (whole: string): string[] => whole.split(/(?<=\n)/);
  let at = 0;
  const lines = diffArrays(linesOf(plainLines(source)), linesOf(text)).flatMap(({ value, added, removed }) =>
    value.map((line) => {
      const end = added ? usual : (ends[at++] ?? usual);
      return removed ? '' : line.replace('\n', end);
    }),
  );
  return mark + lines.join('');
}
