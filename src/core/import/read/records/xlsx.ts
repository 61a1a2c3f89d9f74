import readWorkbook from 'read-excel-file/node';
import { InputError } from '../../../../model/problem.ts';
import { clean } from './data.ts';
import type { GridRow } from './sheet.ts';

function textOfCell(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? '' : cell.toISOString().slice(0, 10);
  // Excel writes a carriage return as this escape.
  return clean(String(cell ?? '').replaceAll('_x000D_', ''));
}

export async function readXlsx(file: string, bytes: Buffer): Promise<[name: string, rows: GridRow[]][]> {
  const sheets = await readWorkbook(bytes).catch(() => {
    throw new InputError(
      `${file} is damaged, or is not an Excel workbook.`,
      'Open it, and save it again as .xlsx or CSV.',
    );
  });
  return sheets.map(({ sheet, data }) => [
    clean(sheet),
    data.map((cells, index) => ({ line: index + 1, cells: cells.map(textOfCell) })),
  ]);
}
