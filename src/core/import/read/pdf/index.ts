/** A PDF holds only letters and their positions, so all of its structure is inferred. */
import { InputError } from '../../../../model/problem.ts';
import type { LeftOut, Reading } from '../../types.ts';
import { USE_OCR } from '../refusals.ts';
import { toBlocks } from './blocks.ts';
import { extractPages } from './extract.ts';
import { removeRunningText } from './furniture.ts';
import { readingOrder } from './order.ts';

export async function readPdf(file: string, bytes: Buffer): Promise<Reading> {
  const leftOut: LeftOut[] = [];
  const pages = removeRunningText(await extractPages(file, bytes), leftOut);
  const text = pages.flatMap((page) => page.map((line) => line.text)).join('');
  if (!text) throw new InputError(`${file} has no text: it is probably a scan.`, USE_OCR);
  if ((text.match(/\p{L}/gu)?.length ?? 0) < text.length / 4)
    throw new InputError(`${file} has fonts whose letters cannot be read as text.`, USE_OCR);

  const blank = pages.flatMap((page, index) => (page.length === 0 ? index + 1 : []));
  const notices: string[] = [];
  if (blank.length > 0) notices.push(`These pages have no text, and may be scans: ${blank.join(', ')}.`);
  const lines = pages.flatMap(readingOrder);
  return { tree: { type: 'root', children: toBlocks(lines) }, leftOut, notices, unit: 'page' };
}
