/** A table with a ruling in each row → lines with their roles. Any other table stays whole. */
import type { Paragraph, PhrasingContent, Table, TableRow } from 'mdast';
import { fieldNames, hasCue } from '../languages/index.ts';
import { endsSentence, hasLetters, words } from '../prose.ts';
import { from, paragraph, textOf } from '../tree.ts';
import type { Role } from '../types.ts';
import { share, toLine, type Line } from './line.ts';
import { isSuperseded, meaningOf } from './opening.ts';

type LinesOf = (cell: Paragraph) => Line[];

const RULING_FIELDS = new Set([...fieldNames('ruling'), ...fieldNames('answer')]);
const SOURCE_FIELDS = new Set([...fieldNames('date'), ...fieldNames('author')]);
const DIE_RESULT = /^\d\d?(?:\+|[-–] ?\d\d?)?$/;
const PROSE_WORDS = 6;
const SAMPLE = 50;

function roleByName(name: string): Role | undefined {
  const key = words(name.toLowerCase()).join('');
  const meaning = fieldNames('question').includes(key) ? 'question' : meaningOf(name);
  if (meaning === 'question' || meaning === 'old') return meaning;
  if (meaning === 'source' || SOURCE_FIELDS.has(key)) return 'source';
  const rules = meaning === 'answer' || meaning === 'new' || meaning === 'decision' || RULING_FIELDS.has(key);
  return rules ? 'answer' : undefined;
}

/** By the header's names, and then by what each column holds. Undefined for a table that is part of one ruling. */
function columnRoles(names: string[], rows: string[][], standsAlone: boolean): Role[] | undefined {
  const columns = (rows[0] ?? []).map((_, at) => rows.slice(0, SAMPLE).flatMap((row) => row[at] || []));
  const roles = columns.map((_, at) =>
    isSuperseded(names[at] ?? '', names) ? 'old' : roleByName(names[at] ?? ''),
  );
  const asking = columns
    .slice(0, -1)
    .findIndex((cells, at) => !roles[at] && share(cells, (cell) => cell.includes('?')) > 0.5);
  if (asking >= 0 && !roles.includes('question')) roles[asking] = 'question';

  const lengths = columns.map((cells, at) =>
    roles[at] ? 0 : words(cells.join(' ')).length / (cells.length || 1),
  );
  const longest = lengths.indexOf(Math.max(...lengths));
  const isChart =
    share(columns[0] ?? [], (cell) => DIE_RESULT.test(cell)) > 0.8 && !hasCue('page', names[0] ?? '');
  const isProse =
    standsAlone && !isChart && rows.length > 1 && longest > 0 && (lengths[longest] ?? 0) >= PROSE_WORDS;
  const isNamed = roles.includes('answer') && (standsAlone || rows.length > 2);
  if (!isProse && !isNamed && !roles.includes('question') && !roles.includes('old')) return undefined;

  if (!roles.includes('answer')) roles[longest] = 'answer';
  const first = roles.findIndex((role) => role && role !== 'source');
  return roles.map((role, at) => role ?? (at < first ? 'subject' : 'source'));
}

function written(row: TableRow, children: PhrasingContent[], label = ''): Paragraph {
  return from(row, {
    type: 'paragraph',
    children: label ? [...paragraph(label).children, ...children] : children,
  });
}

function cell(line: Line, role: Role, continues = false): Line {
  return { ...line, kind: `cell-${role}`, role, confidence: 0.9, continues, inRow: true };
}

function linesOfRow(row: TableRow, roles: Role[], names: string[], linesOf: LinesOf): Line[] {
  const filled = row.children
    .map(({ children }, at) => ({
      children,
      text: textOf(children),
      role: roles[at] ?? 'source',
      name: names[at] ?? '',
    }))
    .filter(({ text }) => text);
  const [first] = filled;
  if (first && filled.every(({ text }) => text === first.text) && !endsSentence(first.text))
    return [{ ...cell(toLine(written(row, first.children)), 'section'), kind: 'row', inRow: false }];

  // A bare number needs its column's name: "Page 12".
  const subject = filled
    .filter(({ role }) => role === 'subject')
    .flatMap(
      ({ children, text, name }, at) =>
        written(
          row,
          children,
          (at > 0 ? ', ' : '') + (!hasLetters(text) && name.length > 2 ? `${name} ` : ''),
        ).children,
    );
  const parts = filled.flatMap(({ children, role, name }) => {
    const labelled = name && (role === 'source' || roles.includes('old'));
    const lines = role === 'subject' ? [] : linesOf(written(row, children, labelled ? `${name}: ` : ''));
    return lines.map((line, place) => cell(line, role, place > 0));
  });
  if (parts[0] && parts.every(({ role }) => role !== 'question')) parts[0].starts = true;
  return subject.length > 0 ? [cell(toLine(written(row, subject)), 'subject'), ...parts] : parts;
}

/** A table that only lays out markers beside their text, or whole questions and answers in columns. */
function linesOfLayout(rows: TableRow[], linesOf: LinesOf): Line[] | undefined {
  const markers = rows.map(({ children: [first] }) => (first ? textOf(first) : ''));
  if (
    share(markers, (text) => meaningOf(text) === 'question') >= 0.3 &&
    markers.map(meaningOf).includes('answer')
  ) {
    return rows.flatMap((row, at) => {
      const rest = row.children.slice(1).flatMap(({ children }) => children);
      return linesOf(written(row, rest, markers[at] && `${words(markers[at]).join(' ')}: `));
    });
  }
  const cells = rows.flatMap((row) => row.children.map(({ children }) => written(row, children)));
  const meanings = cells.slice(0, SAMPLE).map((own) => linesOf(own).map(({ meaning }) => meaning));
  return meanings.some((own) => own.includes('question') && own.includes('answer'))
    ? cells.flatMap(linesOf)
    : undefined;
}

export function linesOfTable(table: Table, previous: Line | undefined, linesOf: LinesOf): Line[] | undefined {
  const all = table.children.map((row) => from(table, row));
  const layout = linesOfLayout(all, linesOf);
  const texts = all.map((row) => row.children.map((own) => textOf(own)));
  const [[top = []], [header]] = [texts, all];
  if (layout || !header || top.length < 2) return layout;

  const hasHeader = top.every((text) => words(text).length <= 4 && !endsSentence(text));
  const names = hasHeader ? top : [];
  const inProse = previous !== undefined && (endsSentence(previous.text) || previous.text.endsWith(':'));
  const roles = columnRoles(names, texts.slice(Number(hasHeader)), !inProse || all.length > 8);
  if (!roles) return undefined;
  const dropped = {
    ...cell(toLine(written(header, [], names.join(' '))), 'boilerplate'),
    reason: 'the header of a table of rulings',
  };
  return all.flatMap((row) =>
    row === header && hasHeader ? dropped : linesOfRow(row, roles, names, linesOf),
  );
}
