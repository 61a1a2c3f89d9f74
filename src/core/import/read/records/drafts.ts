/** The rows of a table of rulings → drafts. */
import { dateOrder } from '../../dates.ts';
import { capitalise, endsSentence } from '../../prose.ts';
import { atLine, element, paragraph, squash, textOf } from '../../tree.ts';
import type { Block, Draft, LeftOut } from '../../types.ts';
import type { Columns } from './columns.ts';
import type { Context } from './context.ts';
import { blocksOfField } from './field.ts';
import { fromSlug, isOpaque, roleOf } from './names.ts';
import { dateOfRow } from './row-date.ts';
import type { Row, Table } from './tables.ts';

interface Part {
  question?: Block[];
  date?: string;
  blocks: Block[];
}

const PLACEHOLDER = /^(?:[-–—?.]+|n\/a|null|\[\])$/i;

export function valuesOf({ cells }: Row, names: string[]): string[] {
  return names.flatMap((name) => cells.get(name) ?? []).filter((text) => !PLACEHOLDER.test(text));
}

function listed(row: Row, names: string[]): string[] {
  const items = valuesOf(row, names).flatMap((text) => text.split(/[,;|\n]| (?=#)/));
  return items.map((item) => item.trim().replace(/^#/, '')).filter((item) => !isOpaque(item));
}

function partsOf(row: Row, columns: Columns, leftOut: LeftOut[]): Part[] {
  const read = (text: string): Block[] => blocksOfField(text, row.line, leftOut);
  const answers = valuesOf(row, columns.answer).map(read);
  const question = valuesOf(row, columns.question).flatMap(read);
  const parts: Part[] =
    question.length > 0
      ? [{ question, blocks: answers.flat() }]
      : answers.map((blocks) => ({ blocks }));
  return parts.filter(({ blocks }) => textOf(blocks));
}

function subjectsOf(row: Row, columns: Columns, context: Context): string[] {
  const own = columns.subject.flatMap((name) =>
    valuesOf(row, [name]).map((text) => (roleOf(name) === 'id' ? fromSlug(text) : text)),
  );
  const referred = valuesOf(row, columns.id).flatMap((id) => context.nameOf(id) ?? []);
  return (own.length > 0 ? own : referred)
    .map(squash)
    .filter((name) => !isOpaque(name) || /^\d{1,4}$/.test(name));
}

/** A short row with nothing beside it, in a sheet with no column of cards, heads the rows below. */
function headingIn(row: Row, table: Table, columns: Columns): string | undefined {
  const [text = ''] = [...row.cells.values()].flat();
  const alone = table.isSheet && row.cells.size === 1 && columns.subject.length === 0;
  return alone && text.length <= 60 && !endsSentence(text) && !isOpaque(text) ? text : undefined;
}

/** Merged cells leave a card's name on only its first row, so no name ever follows itself. */
function namesOnce({ isSheet, rows }: Table, { subject }: Columns): boolean {
  const names = rows.map((row) => valuesOf(row, subject)[0]);
  return isSheet === true && !names.some((name, index) => name && name === names[index - 1]);
}

export function draftsOf(
  table: Table,
  columns: Columns,
  context: Context,
  leftOut: LeftOut[],
): { drafts: Draft[]; empty: Row[] } {
  const order = dateOrder(table.rows.flatMap((row) => valuesOf(row, columns.date)));
  const merged = namesOnce(table, columns);
  const drafts: Draft[] = [];
  const empty: Row[] = [];
  let heading: string | undefined;
  let previous: string | undefined;

  for (const row of table.rows) {
    const { line } = row;
    const parts = partsOf(row, columns, leftOut);
    const subjects = subjectsOf(row, columns, context);
    previous = subjects[0] ?? previous;
    if (parts.length === 0) {
      heading = headingIn(row, table, columns) ?? heading;
      empty.push(row);
      continue;
    }
    const above = [
      ...context.above(row),
      ...(heading ? [heading] : []),
      ...valuesOf(row, columns.section).filter((name) => !isOpaque(name)),
    ];
    const phases = listed(row, columns.phase);
    const [[title], [author], [id], [status]] = [
      valuesOf(row, columns.title),
      valuesOf(row, columns.author),
      valuesOf(row, columns.id),
      valuesOf(row, columns.status),
    ];
    const path = [...new Set([...above, ...subjects.slice(0, 1)].map(squash))].map((text) => ({
      text,
      line,
    }));
    const cards = subjects.length > 0 ? subjects : row.parent || !table.isSheet ? above.slice(-1) : [];
    const labelled = (name: string, text: string): Block[] =>
      blocksOfField(`${capitalise(name.toLowerCase())}: ${text}`, line, leftOut);

    for (const { question, blocks, date: written = valuesOf(row, columns.date)[0] } of parts) {
      const dated = written ? dateOfRow(written, order) : undefined;
      const doubts = dated && 'doubt' in dated ? [dated.doubt] : [];
      const extras = columns.extra
        .filter((name) => valuesOf(row, [name]).length > 0)
        .flatMap((name) => labelled(name, valuesOf(row, [name]).join(', ')));
      const old = valuesOf(row, columns.old).flatMap((text) => blocksOfField(text, line, leftOut));
      if (old.length > 0) extras.unshift(element('Old', old));
      if (doubts.length > 0)
        extras.push(atLine(paragraph(`${capitalise(columns.date[0] ?? 'date')}: ${written}`), line));
      if (title && question) extras.push(...labelled(columns.title[0] ?? '', title));
      if (id && cards.length === 0)
        doubts.push(`The file names the card only by an id (${id.slice(0, 60)}). Add its name as a keyword.`);
      else if (merged && previous && subjects.length === 0)
        doubts.push(`The row names no card. If it continues "${previous}", add that as a keyword.`);
      drafts.push({
        line,
        path,
        kind: question ? 'question' : title ? 'topic' : 'bullet',
        ...(question ? { question } : title && { subject: title }),
        ...(author && { author: squash(author) }),
        ...(dated && 'date' in dated && dated),
        ...(phases.length > 0 && { phases }),
        ...(status && { status: status.normalize('NFKC').replace(/\.$/, '') }),
        cards,
        tags: listed(row, columns.tags),
        doubts,
        blocks,
        notes: extras,
      });
    }
  }
  return { drafts, empty };
}
