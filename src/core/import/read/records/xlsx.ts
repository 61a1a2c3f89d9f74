/** A workbook → the cells that its reader sees, as the sheet shows them. */
import { parseXml } from '@rgrove/parse-xml';
import { format, getFormatDateInfo, getFormatFromId } from 'numfmt';
import type { LeftOut } from '../../types.ts';
import { all, find, search, type Xml } from '../docx/xml.ts';
import { damaged } from '../refusals.ts';
import { unzip } from '../zip.ts';
import { clean } from './data.ts';
import type { GridRow } from './sheet.ts';

/** The days between the two dates from which workbooks count. */
const FROM_1904 = 1462;

const escapeHtml = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('\n', '<br>');
const isOn = (value?: string): boolean => value === '1' || value === 'true';
const isStruck = (font?: Xml): boolean =>
  all(font, 'strike').some(({ attributes }) => isOn(attributes.val ?? '1'));
const columnOf = (address: string): number =>
  [...address].reduce((sum, sign) => (sign >= 'A' ? sum * 26 + parseInt(sign, 36) - 9 : sum), 0);

function shown(number: number, pattern: string, firstDay: number): string {
  const { year, day } = getFormatDateInfo(pattern);
  // How a whole date is shown depends on the reader's country.
  if (year && day) return format('yyyy-mm-dd', number + firstDay);
  return format(pattern === 'General' && Number.isInteger(number) ? '0' : pattern, number, { throws: false });
}

/** Gives a cell's text, with what is struck through in `<del>`. */
function cellReader(strings: Xml[], styleSheet: Xml | undefined, firstDay: number): (cell: Xml) => string {
  const custom = all(find(styleSheet, 'numFmts')).map(({ attributes }) => attributes);
  const patterns = new Map(custom.map(({ numFmtId, formatCode }) => [numFmtId, formatCode]));
  const [fonts, styles] = [all(find(styleSheet, 'fonts')), all(find(styleSheet, 'cellXfs'))];
  return (cell) => {
    const { t: type = 'n', s: style = 0 } = cell.attributes;
    const { numFmtId = '0', fontId } = styles[Number(style)]?.attributes ?? {};
    let value = find(cell, 'v')?.text ?? '';
    const rich = type === 's' ? strings[parseInt(value)] : find(cell, 'is');
    if (type === 'n' && value)
      value = shown(Number(value), patterns.get(numFmtId) ?? getFormatFromId(Number(numFmtId)), firstDay);
    if (type === 'b') value = isOn(value) ? 'TRUE' : 'FALSE';
    const runs = [rich, ...all(rich, 'r')].map((run) => {
      // Excel writes a carriage return as this escape.
      const text = clean((run ? (find(run, 't')?.text ?? '') : value).replaceAll('_x000D_', ''));
      return { text, struck: text.trim() && isStruck(find(run, 'rPr') ?? fonts[Number(fontId)]) };
    });
    const html = runs.map(({ text, struck }) =>
      struck ? `<del>${escapeHtml(text)}</del>` : escapeHtml(text),
    );
    return (runs.some(({ struck }) => struck) ? html : runs.map(({ text }) => text)).join('').trim();
  };
}

function rowsOf(
  name: string,
  sheet: Xml | undefined,
  read: (cell: Xml) => string,
  leftOut: LeftOut[],
): GridRow[] {
  const merges = all(find(sheet, 'mergeCells')).map(({ attributes: { ref = '' } }) => ref.split(':'));
  const lastRows = new Map(merges.map(([first, last = '']) => [first, Number(last.replace(/\D/g, ''))]));
  const merged = new Map<number, { text: string; lastRow: number }>();
  const filled = new Set<number>();
  let line = 0;
  const rows = all(find(sheet, 'sheetData')).flatMap((row) => {
    line = Number(row.attributes.r ?? line + 1);
    const cells = new Map<number, string>();
    all(row, 'c').forEach((cell, index) => {
      const [address, text] = [cell.attributes.r, read(cell)];
      const column = address ? columnOf(address) : index + 1;
      if (text) filled.add(column);
      if (text) cells.set(column, text);
      if (lastRows.has(address)) merged.set(column, { text, lastRow: lastRows.get(address) ?? 0 });
    });
    for (const [column, { text, lastRow }] of merged) if (line <= lastRow) cells.set(column, text);
    if (!isOn(row.attributes.hidden)) return { line, cells };
    if (cells.size > 0) leftOut.push({ line, reason: 'a hidden row', text: `${name}, row ${line}` });
    return [];
  });
  const hidden = all(find(sheet, 'cols')).filter(({ attributes }) => isOn(attributes.hidden));
  for (const column of filled) {
    if (!hidden.some(({ attributes: { min, max } }) => Number(min) <= column && column <= Number(max)))
      continue;
    leftOut.push({ line: 1, reason: 'a hidden column', text: `${name}, column ${column}` });
    filled.delete(column);
  }
  const columns = [...filled].sort((a, b) => a - b);
  return rows.map((row) => ({ ...row, cells: columns.map((column) => row.cells.get(column) ?? '') }));
}

export function readXlsx(file: string, bytes: Uint8Array, leftOut: LeftOut[]): [name: string, GridRow[]][] {
  const parts = unzip(file, bytes);
  const xml = (name: string): Xml | undefined => {
    const part = parts.get(name.startsWith('/') ? name.slice(1) : `xl/${name}`);
    return (part && parseXml(new TextDecoder().decode(part)).root) ?? undefined;
  };
  try {
    const workbook = xml('workbook.xml');
    const links = all(xml('_rels/workbook.xml.rels')).map(({ attributes }) => attributes);
    const firstDay = isOn(find(workbook, 'workbookPr')?.attributes.date1904) ? FROM_1904 : 0;
    const read = cellReader(all(xml('sharedStrings.xml'), 'si'), xml('styles.xml'), firstDay);
    return search(workbook, 'sheet').flatMap(
      ({ attributes: { name = '', state = 'visible', 'r:id': id } }) => {
        const target = links.find(({ Id }) => Id === id)?.Target ?? '';
        if (state === 'visible') return [[clean(name).trim(), rowsOf(name, xml(target), read, leftOut)]];
        leftOut.push({ line: 1, reason: 'a hidden sheet', text: name });
        return [];
      },
    );
  } catch {
    throw damaged(file);
  }
}
