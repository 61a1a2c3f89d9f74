import type { TableRow } from 'mdast';
import words from '#words/problems';
import { LARGEST_KEY, type LookupSpec, type Span, type TableRoll } from '../../widgets/no-code/spec.ts';
import { withValues, type ComponentReader } from './reader.ts';
import { spanOf } from './span.ts';

const MOST_ROWS = 100;
const MOST_COLUMNS = 20;
const MOST_DICE = 20;
const MOST_SIDES = 100;

export function readLookup(reader: ComponentReader): LookupSpec | undefined {
  const roll = readRoll(reader);
  const [head, ...body] = reader.content('table')?.children ?? [];
  if (!head) return undefined;
  const width = head.children.length;
  if (body.length < 1 || body.length > MOST_ROWS || width < 2 || width > MOST_COLUMNS) {
    const size = { rows: body.length, columns: width, mostRows: MOST_ROWS, mostColumns: MOST_COLUMNS };
    return reader.fault(words.lookup.size, size);
  }
  const textsOf = (row: TableRow): string[] => row.children.map((cell) => reader.text(cell));
  const [corner = '', ...headings] = textsOf(head);
  if (headings.includes('')) reader.fault(words.lookup.noHeading, {}, head);
  const rows = body.map((row) => {
    const [label = '', ...cells] = textsOf(row);
    if (!label) reader.fault(words.lookup.noLabel, {}, row);
    if (cells.length >= width) reader.fault(words.lookup.extraCells, {}, row);
    return { label, cells, span: spanOf(label) };
  });

  const isNumbered = roll !== undefined || (rows.every(({ span }) => span) && !areTargets(rows));
  rows.forEach(({ label, span }, at) => {
    const clash = rows
      .slice(0, at)
      .find((other) => (isNumbered ? overlap(span, other.span) : label && other.label === label));
    if (clash) reader.fault(words.lookup.overlap, { first: clash.label, second: label }, body[at]);
    if (isNumbered && !span) reader.fault(words.lookup.notANumber, { label }, body[at]);
  });
  const { title = '', columns = corner ? undefined : '' } = reader.attributes;
  return {
    kind: 'lookup',
    title,
    rowLabel: corner,
    columnLabel: columns,
    columns: withValues(headings.map((label) => ({ label }))),
    rows: withValues(isNumbered ? rows : rows.map(({ label, cells }) => ({ label, cells }))),
    roll,
  };
}

/** Rows such as 3+, 4+ and 5+ overlap, so they are choices in a menu and not ranges of a roll. */
function areTargets(rows: readonly { span: Span | undefined }[]): boolean {
  return rows.length > 1 && rows.every(({ span }) => span?.[1] === LARGEST_KEY);
}

function overlap(a: Span | undefined, b: Span | undefined): boolean {
  return a !== undefined && b !== undefined && a[0] <= b[1] && b[0] <= a[1];
}

function readRoll(reader: ComponentReader): TableRoll | undefined {
  const text = reader.attributes.roll;
  if (text === undefined) return undefined;
  const [, count, faces, plus = 0] = /^(\d*)d(\d+)([-+]\d{1,3})?$/i.exec(text.replace(/\s/g, '')) ?? [];
  const [dice, sides] = [Number(count || 1), Number(faces)];
  if (dice >= 1 && dice <= MOST_DICE && sides >= 2 && sides <= MOST_SIDES)
    return { text, dice, sides, plus: Number(plus) };
  return reader.refuseValue('roll', words.lookup.roll, { dice: MOST_DICE, sides: MOST_SIDES });
}
