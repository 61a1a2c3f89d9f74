/** The keeper's steering: what is given now, over what was remembered with the source. */
import { InputError } from '../../../model/problem.ts';
import { splitDocument, type SplitDocument } from '../document.ts';
import type { Input, Steering } from '../types.ts';

function only<Value>(all: Record<string, Value> = {}, keep: (pair: [string, Value]) => unknown): typeof all {
  return Object.fromEntries(Object.entries(all).filter(keep));
}

/** Empty parts are left off, so that the same steering is always the same JSON. */
export function combined(remembered: Steering = {}, given: Steering = {}): Steering {
  // Naming another field as the answer corrects the first choice.
  const renamed = Object.values(given.fields ?? {}).filter((meaning) => meaning !== 'skip');
  const all = {
    starts: given.starts?.length ? given.starts : (remembered.starts ?? []),
    roles: { ...remembered.roles, ...given.roles },
    skip: [...new Set([...(remembered.skip ?? []), ...(given.skip ?? [])])],
    tags: { ...remembered.tags, ...given.tags },
    fields: {
      ...only(remembered.fields, ([, old]) => !renamed.some((next) => next === old)),
      ...given.fields,
    },
  };
  return only<object>(all, ([, part]) => Object.keys(part).length);
}

/** As the keeper would type them. */
export function asOptions({ starts = [], roles, skip = [], tags, fields }: Steering = {}): string[] {
  const pairs = (all: object = {}): string[] => Object.entries(all).map((pair) => pair.join('='));
  const values = { starts, role: pairs(roles), skip, tag: pairs(tags), field: pairs(fields) };
  return Object.entries(values).flatMap(([name, all]) => all.map((value) => `--${name} "${value}"`));
}

/**
 * An edition, or one file of many, may lack a kind of block or a field that the steering names. It is then read
 * without that part, unless the part is in `required`.
 */
export async function splitSteered(
  input: Input,
  steering: Steering,
  required: Steering,
): Promise<SplitDocument> {
  const { starts = [], roles, skip = [], tags = {} } = steering;
  const named = (some: Steering): string[] => asOptions({ ...some, skip: [], tags: {} });
  try {
    return await splitDocument(input, steering);
  } catch (fault) {
    if (!(fault instanceof InputError) || named(steering).length === named(required).length) throw fault;
  }
  const { pattern = [] } = await splitDocument(input, { ...required, skip, tags });
  const has = (name: string): boolean => pattern.some(({ kind }) => kind === name);
  const fitting = combined(
    { skip, tags, starts: starts.filter(has), roles: only(roles, ([kind]) => has(kind)) },
    required,
  );
  const document = await splitDocument(input, fitting);
  const unused = named(steering).filter((option) => !named(fitting).includes(option));
  document.notices.push(`${input.name} was read without ${unused.join(' ')}, which it has no use for.`);
  return document;
}
