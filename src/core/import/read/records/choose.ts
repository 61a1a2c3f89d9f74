/** Picks the tables that hold the rulings, or says why it cannot. */
import { InputError } from '../../../../model/problem.ts';
import { shortList } from '../../prose.ts';
import { fieldPath } from './account.ts';
import { columnsOf, EVIDENCE, type Columns } from './columns.ts';
import { sameName, type FieldNames } from './names.ts';
import type { Table } from './tables.ts';

export const quoted = (names: string[]): string => shortList(names.map((name) => `"${name.slice(0, 60)}"`));

function fieldsIn(tables: Table[]): string[] {
  const names = new Set<string>();
  for (const { rows } of tables)
    for (const { cells } of rows) for (const name of cells.keys()) names.add(name);
  return [...names];
}

function checkFlags(file: string, tables: Table[], fields: FieldNames): void {
  for (const [flag, wanted] of Object.entries(fields)) {
    if (wanted === undefined) continue;
    const names = fieldsIn(tables);
    if ([...names, ...tables.flatMap(({ name }) => name.split('.'))].some((name) => sameName(name, wanted)))
      continue;
    throw new InputError(
      `${file} has no field "${wanted}" with anything in it.`,
      `Give --${flag}-field one of ${quoted(names)}.`,
    );
  }
}

export function chooseTables(file: string, tables: Table[], fields: FieldNames): Map<Table, Columns> {
  checkFlags(file, tables, fields);
  const all = tables.map((table) => [table, columnsOf(table, fields)] as const);
  const best = all.reduce((most, [, { evidence }]) => Math.max(most, evidence), EVIDENCE.none);
  if (best === EVIDENCE.none) {
    const names = fieldsIn(tables);
    const hint =
      names.length > 0
        ? `Name the field that holds them with --answer-field. It has ${quoted(names)}.`
        : 'It has no records. Check that it is the right file.';
    throw new InputError(`${file} has no rulings that Casebook can find.`, hint);
  }
  const chosen = all.filter(([, { evidence }]) => evidence === best);
  const rivals = chosen.find(([, columns]) => columns.rivals)?.[1].rivals;
  const apart = best === EVIDENCE.content && new Set(chosen.map(([, { answer }]) => answer.join())).size > 1;
  if (rivals || apart) {
    const { flag, names } = rivals ?? {
      flag: 'answer',
      names: chosen.flatMap(([table, { answer }]) => answer.map((name) => fieldPath(table, name))),
    };
    const holds = flag === 'answer' ? 'rulings' : 'questions';
    throw new InputError(
      names.length > 1
        ? `${file}: the ${holds} could be in any of ${quoted(names)}.`
        : `${file} looks like a list of cards, in which ${quoted(names)} may be the card's own text.`,
      `Say which field holds the ${holds}, as in --${flag}-field "${names[0]?.split('.').at(-1)}".`,
    );
  }
  return new Map(chosen);
}
