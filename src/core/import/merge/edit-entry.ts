/** Changes some fields of a keeper's entry, and keeps the other fields and the comments. */
import { isScalar, isSeq, parseDocument, Scalar, stringify, YAMLSeq, type Document } from 'yaml';
import { splitFrontmatter } from '../../../model/frontmatter.ts';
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
  if (isList(field)) {
    const items = isSeq(before) ? before.items : [];
    node = isSeq(before) ? before : Object.assign(new YAMLSeq(), { flow: field !== 'review' });
    node.items = values.map(
      (value) => items.find((item) => isScalar(item) && item.value === value) ?? scalar(value),
    );
  }
  if (isScalar(before)) Object.assign(node, { comment: before.comment, commentBefore: before.commentBefore });
  document.set(field, node);
}

export function editEntry(source: string, { body, ...head }: Partial<Fields>): string {
  const parts = splitFrontmatter(source) ?? { yaml: '', body: source };
  // Read as text, so that "edition: 2.10" is written back as it stands.
  const document: Document = parseDocument(parts.yaml, { schema: 'failsafe', customTags: ['null'] });
  for (const [field, values] of Object.entries(head)) setField(document, field, values);
  const yaml = Object.keys(head).length > 0 ? document.toString(YAML_STYLE) : parts.yaml;
  return `---\n${yaml}---\n${body ? `\n${body.join('\n\n')}\n` : parts.body}`;
}
