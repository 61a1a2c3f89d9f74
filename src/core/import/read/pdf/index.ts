/** A PDF holds only letters and their positions, so its paragraphs, lists and tables are inferred. */
import { InputError } from '../../../../model/problem.ts';
import type { LeftOut, Reading } from '../../types.ts';
import { USE_OCR } from '../refusals.ts';
import { extractSheets } from './extract.ts';
import { toFlow } from './flow.ts';
import { commonest } from './measure.ts';
import { removeRunningText } from './running.ts';

export async function readPdf(file: string, bytes: Uint8Array): Promise<Reading> {
  const leftOut: LeftOut[] = [];
  const pages = await extractSheets(file, bytes, leftOut);
  const bodySize =
    commonest(
      pages
        .flat()
        .flatMap(({ spans }) => spans.map(({ size, text }): [number, number] => [size, text.length])),
    ) ?? 10;
  removeRunningText(pages.flat(), bodySize, leftOut);
  const sheets = pages.flat().filter(({ spans }) => spans.length > 0);
  const text = sheets.flatMap(({ spans }) => spans.map((span) => span.text)).join('');
  if (!text) throw new InputError(`${file} has no text: it is probably a scan.`, USE_OCR);
  if ((text.match(/\p{L}/gu)?.length ?? 0) < text.length / 4)
    throw new InputError(`${file} has fonts whose letters cannot be read as text.`, USE_OCR);

  const blank = pages.flatMap((page, index) => (page.some(({ spans }) => spans.length > 0) ? [] : index + 1));
  const notices =
    blank.length > 0 ? [`These pages have no text, and may be scans: ${blank.join(', ')}.`] : [];
  return { tree: { type: 'root', children: toFlow(sheets, bodySize) }, leftOut, notices, unit: 'page' };
}
