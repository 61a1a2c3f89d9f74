/** Changes some fields of a keeper's entry, and keeps the other fields and the comments. */
import { isScalar, isSeq, parseDocument, Scalar, stringify, YAMLSeq, type Document } from 'yaml';
import { splitFrontmatter } from '../../content/frontmatter.ts';
import { isList, type Fields } from './fields.ts';
import { YAML_STYLE } from './mdx.ts';

/** Quoted wherever any YAML reader would need it, as for "1812" or "null". */
function scalar(value: string): Scalar {
  const node = new Scalar(value);
  if (/^["']/.test(stringify(value, YAML_STYLE))) node.type = 'QUOTE_DOUBLE';
  return node;
}

function setField(document: Document, field: string, values: string[]): void {
  const before = document.get(field, true);
  const [first] = values;
  if (first === undefined) return void document.delete(field);
  let node: Scalar | YAMLSeq = scalar(first);
  if (isList(field) || isSeq(before) || values.length > 1) {
    const items = isSeq(before) ? before.items : [];
    node = isSeq(before) ? before : Object.assign(new YAMLSeq(), { flow: field !== 'review' });
    node.items = values.map(
      (value) => items.find((item) => isScalar(item) && item.value === value) ?? scalar(value),
    );
  }
  if (isScalar(before)) Object.assign(node, { comment: before.comment, commentBefore: before.commentBefore });
  document.set(field, node);
}

/** `edit` is given every value as text, so that "edition: 2.10" is written back as it stands. */
export function editYaml(yaml: string, edit: (document: Document) => void): string {
  const document: Document = parseDocument(yaml, { schema: 'failsafe', customTags: ['null'] });
  edit(document);
  return document.toString(YAML_STYLE);
}

export function editHead(yaml: string, head: Record<string, string[]>): string {
  if (Object.keys(head).length === 0) return yaml;
  return editYaml(yaml, (document) => {
    for (const [field, values] of Object.entries(head)) setField(document, field, values);
  });
}

export function editEntry(source: string, { body, ...head }: Partial<Fields>): string {
  const parts = splitFrontmatter(source) ?? { yaml: '', body: source };
  return `---\n${editHead(parts.yaml, head)}---\n${body ? `\n${body.join('\n\n')}\n` : parts.body}`;
}
