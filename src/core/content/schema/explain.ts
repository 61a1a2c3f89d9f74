import { z } from 'zod';
import words from '#words/problems';
import { didYouMean } from '../../suggest.ts';
import { fill } from '../../words/phrases.ts';

export type KeyPath = readonly PropertyKey[];

/** A schema's complaint in a keeper's words, with the key that it concerns. */
export interface Explanation {
  path: KeyPath;
  cause: string;
  hint: string;
}

const KINDS: Record<string, string> = {
  string: 'text',
  array: 'a list',
  object: 'a group of "key: value" lines',
  number: 'a number',
  int: 'a whole number',
};

/** `issue` must come from a parse with `reportInput`. */
export function explain(issue: z.core.$ZodIssue, schema: z.ZodType): Explanation[] {
  const { path } = issue;
  const field = fieldAt(schema, path);
  const key = path.findLast((part) => typeof part === 'string');
  const name = key === undefined ? 'This' : `"${key}"`;
  const purpose = field?.description ?? '';

  if (issue.code === 'unrecognized_keys') {
    const known = Object.keys(shapeOf(field));
    return issue.keys.map((unknown) => ({
      path: [...path, unknown],
      cause: `Unknown key "${unknown}".`,
      hint: didYouMean(unknown, known, 'Remove it, or turn it into a comment with #.'),
    }));
  }
  if (issue.input === undefined || issue.input === '') {
    return [
      {
        path,
        cause: fill(words.head.missing, { name }),
        hint: `Add a line "${key ?? 'key'}: …". ${purpose}`.trim(),
      },
    ];
  }
  if (issue.code === 'invalid_value') {
    const given = String(issue.input);
    return [
      {
        path,
        cause: fill(words.head.badValue, { name, given }),
        hint: didYouMean(given, issue.values.map(String)),
      },
    ];
  }
  if (issue.code === 'invalid_type') {
    const hint =
      issue.expected === 'string'
        ? 'Put the text in quotes if it has a colon or starts with a bracket.'
        : purpose || 'Compare its dashes and indentation with an entry that works.';
    return [{ path, cause: `${name} must be ${KINDS[issue.expected] ?? issue.expected}.`, hint }];
  }
  const cause = /^[a-z]/.test(issue.message) ? `${name} ${issue.message}.` : `${name}: ${issue.message}.`;
  return [{ path, cause, hint: purpose || 'Correct the value.' }];
}

function fieldAt(schema: z.ZodType, path: KeyPath): z.ZodType | undefined {
  return path.reduce<z.ZodType | undefined>((parent, part) => {
    const inner = unwrap(parent);
    return inner instanceof z.ZodArray ? (inner.element as z.ZodType) : shapeOf(inner)[String(part)];
  }, schema);
}

function shapeOf(schema: z.ZodType | undefined): Record<string, z.ZodType> {
  const inner = unwrap(schema);
  return inner instanceof z.ZodObject ? inner.shape : {};
}

function unwrap(schema: unknown): z.ZodType | undefined {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional) return unwrap(schema.unwrap());
  if (schema instanceof z.ZodPipe) return unwrap(schema.out);
  return schema as z.ZodType | undefined;
}
