/** Picks the tables that hold the rulings, or says why it cannot. */
import { InputError } from '../../../../model/problem.ts';
import { shortList } from '../../prose.ts';
import type { Steering } from '../../types.ts';
import { columnsOf, EVIDENCE, type Columns } from './columns.ts';
import { isNamed, keyOf, steeredBy } from './names.ts';
import type { Table } from './tables.ts';

export const quoted = (names: string[]): string => shortList(names.map((name) => `"${name.slice(0, 60)}"`));

const fieldsIn = (tables: Table[]): string[] => [
  ...new Set(tables.flatMap(({ rows }) => rows.flatMap(({ cells }) => [...cells.keys()]))),
];

export function chooseTables(file: string, tables: Table[], steering: Steering): Map<Table, Columns> {
  const names = fieldsIn(tables);
  const present = new Set([...names, ...tables.flatMap(({ name }) => name.split('.'))].map(keyOf));
  for (const [name, meaning] of Object.entries(steering.fields ?? {})) {
    if (meaning === 'skip' || present.has(keyOf(name))) continue;
    throw new InputError(`${file} has no field "${name}" with anything in it.`, `It has ${quoted(names)}.`);
  }

  const steered = steeredBy(steering);
  const cardLists = tables.filter(({ rows: [row] }) =>
    [...(row?.cells.keys() ?? [])].some((name) => isNamed(name, 'decoy')),
  );
  const isInCard = ({ name }: Table): boolean =>
    cardLists.slice(0, 20).some((cards) => name.startsWith(cards.name));
  const all = tables.map((table) => ({ table, ...columnsOf(table, steered, isInCard(table)) }));
  const best = all.reduce((most, { evidence }) => Math.max(most, evidence), EVIDENCE.none);
  if (best === EVIDENCE.none) {
    const hint = `Name the field that holds them with --answer-field. It has ${quoted(names)}.`;
    throw new InputError(
      `${file} has no rulings that Casebook can find.`,
      names.length > 0 ? hint : 'It has no records. Check that it is the right file.',
    );
  }
  // A long list of bare texts beside the questions is their errata.
  const likely = all.filter(({ evidence, table, columns }) => evidence === best || (best === EVIDENCE.named && evidence === EVIDENCE.text && table.rows.length >= 10 && columns.subject.length === 0));
  // The text of a record that holds questions, such as a section, only introduces them.
  const holders = new Set(
    likely.flatMap(({ table, columns }) =>
      columns.question[0] ? table.name.slice(0, Math.max(0, table.name.lastIndexOf('.'))) || [] : [],
    ),
  );
  const chosen = likely.filter(
    ({ table, columns: { question, answer } }) =>
      !holders.has(table.name) || question[0] || !isNamed(answer[0] ?? '', 'text'),
  );
  const rivals = chosen.every((choice) => choice.rivals[0]) ? (chosen[0]?.rivals ?? []) : [];
  if (rivals[0]) {
    throw new InputError(
      rivals.length > 1
        ? `${file}: the rulings could be in any of ${quoted(rivals)}.`
        : `${file} looks like a list of cards, in which ${quoted(rivals)} may be the card's own text.`,
      `Say which field holds the rulings, as in --answer-field "${rivals[0]}".`,
    );
  }
  return new Map(chosen.filter((choice) => !choice.rivals[0]).map(({ table, columns }) => [table, columns]));
}
