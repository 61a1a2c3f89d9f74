/** Changes some fields of a keeper's entry, and keeps the other fields and the comments. */
import { splitFrontmatter } from '../../content/frontmatter.ts';
import { setValue } from '../../content/yaml/edit.ts';
import { InputError } from '../../problem.ts';
import { isList, type Fields } from './fields.ts';

/** As `setValue`, but where that finds no safe edit, the import stops. */
export function edited(file: string, ...edit: Parameters<typeof setValue>): string {
  const text = setValue(...edit);
  if (text !== undefined) return text;
  throw new InputError(
    `Cannot change "${edit[1].at(-1)}" in ${file} without changing something else.`,
    'Write it as a plain "key: value" line, with no YAML anchor or alias.',
  );
}

export function editHead(file: string, yaml: string, head: Record<string, string[]>): string {
  return Object.entries(head).reduce(
    (text, [field, values]) =>
      edited(file, text, [field], isList(field) || values.length > 1 ? values : (values[0] ?? '')),
    yaml,
  );
}

export function editEntry(file: string, source: string, { body, ...head }: Partial<Fields>): string {
  const parts = splitFrontmatter(source) ?? { yaml: '', body: source };
  return `---\n${editHead(file, parts.yaml, head)}---\n${body ? `\n${body.join('\n\n')}\n` : parts.body}`;
}
