/** A table with a ruling in each row → lines with their roles. Any other table stays whole. */
import type { Paragraph, PhrasingContent, Table, TableRow } from 'mdast';
import { fieldNames, hasCue } from '../languages/index.ts';
import { endsSentence, words } from '../prose.ts';
import { from, textOf } from '../tree.ts';
import type { Role } from '../types.ts';
import { share, toLine, type Line } from './line.ts';
import { meaningOf } from './opening.ts';

const RULING_FIELDS = new Set([...fieldNames('ruling'), ...fieldNames('answer')]);
const SOURCE_FIELDS = new Set([...fieldNames('date'), ...fieldNames('author')]);
const PROSE_WORDS = 6;

function roleByName(name: string): Role | undefined {
  const [meaning, key] = [
    meaningOf(name.replace(/(?<=question|answer)s$/i, '')),
    words(name.toLowerCase()).join(''),
  ];
  if (meaning === 'question' || meaning === 'old') return meaning;
  if (meaning === 'source' || SOURCE_FIELDS.has(key)) return 'source';
  const rules = meaning === 'answer' || meaning === 'new' || meaning === 'decision' || RULING_FIELDS.has(key);
  return rules ? 'answer' : undefined;
}

/** By the header's names, and then by what each column holds. */
function columnRoles(names: string[], rows: string[][], standsAlone: boolean): Role[] | undefined {
  const columns = (rows[0] ?? []).map((_, at) => rows.map((row) => row[at] ?? '').filter(Boolean));
  const lengths = columns.map(
    (cells) => words(cells.slice(0, 50).join(' ')).length / Math.min(cells.length || 1, 50),
  );
  const roles = columns.map((_, at) => roleByName(names[at] ?? ''));
  const asking = columns.findIndex(
    (cells, at) => !roles[at] && share(cells, (cell) => cell.includes('?')) > 0.5,
  );
  if (!roles.includes('question') && asking >= 0 && asking < columns.length - 1) roles[asking] = 'question';
  if (!roles.includes('answer')) {
    const free = lengths.map((length, at) => (roles[at] ? 0 : length));
    const longest = free.indexOf(Math.max(...free));
    // A chart of dice results has sentences too, but is part of one rule.
    const isChart =
      share(columns[0] ?? [], (cell) => /^\d\d?(?:\+|[-–] ?\d\d?)?$/.test(cell)) > 0.8 &&
      !hasCue('page', names[0] ?? '');
    const lists =
      standsAlone && !isChart && rows.length > 1 && longest > 0 && (free[longest] ?? 0) >= PROSE_WORDS;
    if (!lists && !roles.includes('question') && !roles.includes('old')) return undefined;
    roles[longest] = 'answer';
  } else if (!standsAlone && !roles.includes('question') && !roles.includes('old') && rows.length < 3)
    return undefined;
  const first = roles.findIndex((role) => role && role !== 'source');
  return roles.map((role, at) => role ?? (at < first ? 'subject' : 'source'));
}

export function linesOfTable(
  table: Table,
  previous: Line | undefined,
  linesOf: (cell: Paragraph) => Line[],
): Line[] | undefined {
  const texts = table.children.map((row) => row.children.map((cell) => textOf(cell)));
  const written = (row: TableRow, children: PhrasingContent[], label = ''): Paragraph =>
    from(row.position ? row : table, {
      type: 'paragraph',
      children: label ? [{ type: 'text', value: label }, ...children] : children,
    });
  // "Q" and "A" down the left are markers, set in a column of their own.
  if (
    share(texts, ([first = '']) => meaningOf(first) === 'question') >= 0.3 &&
    texts.some(([first = '']) => meaningOf(first) === 'answer')
  ) {
    return table.children.flatMap((row, at) => {
      const marker = texts[at]?.[0]?.replace(/[:.]?$/, ': ');
      return linesOf(
        written(
          row,
          row.children.slice(1).flatMap(({ children }) => children),
          marker,
        ),
      );
    });
  }
  // Cells that hold whole questions with their answers are only the page's columns.
  const cells = table.children.flatMap((row) => row.children.map(({ children }) => written(row, children)));
  const holdsBoth = (cell: Paragraph): boolean =>
    new Set(
      linesOf(cell)
        .map(({ meaning }) => meaning)
        .filter((meaning) => meaning === 'question' || meaning === 'answer'),
    ).size === 2;
  if (cells.slice(0, 20).some(holdsBoth)) return cells.flatMap(linesOf);
  const [top = []] = texts;
  const names = top.every((cell) => words(cell).length <= 4 && !endsSentence(cell)) ? top : [];
  const skipped = names.length > 0 ? 1 : 0;
  const standsAlone =
    !previous || !(endsSentence(previous.text) || previous.text.endsWith(':')) || texts.length > 8;
  const roles = top.length > 1 ? columnRoles(names, texts.slice(skipped), standsAlone) : undefined;
  if (!roles) return undefined;

  const assigned = (line: Line, role: Role, continues = false): Line => ({
    ...line,
    kind: `cell-${role}`,
    role,
    confidence: 0.9,
    continues,
  });
  const header = table.children.slice(0, skipped).map((row) => ({
    ...assigned(toLine(written(row, [], names.join(' '))), 'boilerplate'),
    reason: 'the header of a table of rulings',
  }));
  const rows = table.children.slice(skipped).flatMap((row, index) => {
    const own = texts[index + skipped] ?? [];
    const filled = row.children.filter((_, at) => own[at]);
    if (new Set(own.filter(Boolean)).size === 1 && filled[0] && !endsSentence(textOf(filled[0])))
      return [{ ...assigned(toLine(written(row, filled[0].children)), 'section'), kind: 'row' }];
    // A bare number needs its column's name: "Page 12".
    const subject = row.children.flatMap(({ children }, at): PhrasingContent[] => {
      if (roles[at] !== 'subject' || !own[at]) return [];
      const name = /\p{L}/u.test(own[at]) || !/\p{L}{3}/u.test(names[at] ?? '') ? '' : `${names[at]} `;
      return [{ type: 'text', value: ', ' }, { type: 'text', value: name }, ...children];
    });
    const opener = subject.length > 0 ? [assigned(toLine(written(row, subject.slice(1))), 'subject')] : [];
    const parts = row.children.flatMap(({ children }, at) => {
      const role = roles[at] ?? 'source';
      if (role === 'subject' || !own[at]) return [];
      const labelled = names[at] && (role === 'source' || role === 'old' || roles.includes('old'));
      const lines = linesOf(written(row, children, labelled ? `${names[at]}: ` : ''));
      return lines.map((line, place) => assigned(line, role, place > 0));
    });
    if (parts[0] && parts.every(({ role }) => role !== 'question')) parts[0].opensRow = true;
    return [...opener, ...parts];
  });
  return [...header, ...rows];
}
