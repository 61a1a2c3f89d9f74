/** The fields of one table, with a sample of each, to be taken one by one for what they hold. */
import { readDate } from '../../dates.ts';
import type { FieldRole } from '../../languages/cues.ts';
import type { FieldMeaning } from '../../types.ts';
import { inOneLanguage, isNamed, isOpaque, isPartly, rolesOf, type Steered } from './names.ts';
import { BARE, type Table } from './tables.ts';

export const SAMPLE = 200;

export const isProse = (text: string): boolean => /(?:\S+\s+){4}\S|\p{L}[.!。]$/u.test(text.slice(0, 200));
export const withoutTags = (text = ''): string => text.slice(0, 2000).replace(/<[^<>]*>/g, '');

type Test = (name: string) => boolean;

export interface Fields extends Record<'prose' | 'opaque' | 'readable' | 'short' | 'dated' | 'isList', Test> {
  table: Table;
  all: string[];
  sample: (name: string) => string[];
  mostly: (test: (text: string) => unknown) => Test;
  /** The fields to which the keeper gave this meaning. */
  given: (meaning: FieldMeaning) => string[];
  /** Those not yet taken: all, those with such a name, with such a word in their name, or with no known word. */
  free: () => string[];
  exact: (...roles: FieldRole[]) => string[];
  loose: (role: FieldRole) => string[];
  unknown: () => string[];
  /** Takes the first choice that has any fields. */
  take: (...choices: string[][]) => string[];
}

export function fieldsOf(table: Table, steered: Steered): Fields {
  const samples = new Map<string, string[]>();
  const lists = new Set<string>();
  for (const [name, [text, second]] of table.rows.flatMap(({ cells }) => [...cells])) {
    const sample = samples.get(name) ?? [];
    if (text && sample.length < SAMPLE) samples.set(name, sample).get(name)?.push(withoutTags(text));
    if (second) lists.add(name);
  }
  const all = [...samples.keys()];
  const free = new Set(inOneLanguage(all.filter((name) => !steered(name) && name !== BARE)));
  const sample = (name: string): string[] => samples.get(name) ?? [];
  const mostly = (test: (text: string) => unknown) => (name: string) =>
    sample(name).filter(test).length * 2 > sample(name).length;
  const [prose, opaque] = [mostly(isProse), mostly(isOpaque)];
  return {
    table,
    all,
    sample,
    mostly,
    prose,
    opaque,
    isList: (name) => lists.has(name),
    readable: (name) => !opaque(name),
    short: (name) => !opaque(name) && !prose(name),
    dated: mostly((text) => readDate(text, 'day-first')),
    given: (meaning) => all.filter((name) => steered(name) === meaning),
    free: () => [...free],
    exact: (...roles) => [...free].filter((name) => isNamed(name, ...roles)),
    loose: (role) => [...free].filter((name) => isPartly(name, role)),
    unknown: () => [...free].filter((name) => rolesOf(name).length === 0),
    take(...choices) {
      const names = choices.find((choice) => choice.length > 0) ?? [];
      for (const name of names) free.delete(name);
      return names;
    },
  };
}
