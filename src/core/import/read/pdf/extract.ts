/** Opens a PDF, and gives the text of each page. */
import { getDocumentProxy } from 'unpdf';
import { InputError } from '../../../../model/problem.ts';
import type { LeftOut } from '../../types.ts';
import { damaged, encrypted, overLimit } from '../refusals.ts';
import { drawingOf } from './drawing.ts';
import { toSheet } from './spans.ts';
import type { Pdf, Sheet } from './types.ts';
import { visibleParts } from './visible.ts';

const MAX_PAGES = 2000;
const MAX_MARKS = 100_000;

/** CJK fonts need the maps in pdfjs-dist/cmaps. Under Node unpdf finds them; a site serves them beside its script. */
const CHARACTER_MAPS = import.meta.url.startsWith('http')
  ? { cMapUrl: new URL(/* @vite-ignore */ 'cmaps/', import.meta.url).href }
  : {};

export async function extractSheets(file: string, bytes: Uint8Array, leftOut: LeftOut[]): Promise<Sheet[][]> {
  // PDF.js would rebuild what it could of a cut file, and the rest would be lost unnoticed.
  if (!String.fromCharCode(...bytes.subarray(-4096)).includes('%%EOF')) throw damaged(file);
  let pdf: Pdf | undefined;
  try {
    const options = {
      verbosity: 0,
      fontExtraProperties: true,
      disableFontFace: true,
      maxImageSize: 1,
      ...CHARACTER_MAPS,
    };
    pdf = await getDocumentProxy(new Uint8Array(bytes), options);
    if (pdf.numPages > MAX_PAGES) throw overLimit(file, `${MAX_PAGES.toLocaleString('en')} pages`);
    const layers = await pdf.getOptionalContentConfig();
    const pages: Sheet[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const drawing = await drawingOf(page, (layer) => layers.isVisible(layer));
      page.cleanup();
      if (drawing.glyphs.length > MAX_MARKS)
        throw overLimit(`${file}:${number}`, `${MAX_MARKS.toLocaleString('en')} letters a page`);
      pages.push(
        visibleParts(drawing).flatMap(({ part, reason }) => {
          const sheet = toSheet(part, number);
          const text = sheet.spans.map((span) => span.text).join(' ');
          if (reason && text) leftOut.push({ line: number, reason, text });
          return reason || !text ? [] : [sheet];
        }),
      );
    }
    return pages;
  } catch (fault) {
    if (fault instanceof InputError) throw fault;
    throw (fault as Error).name === 'PasswordException' ? encrypted(file) : damaged(file);
  } finally {
    await pdf?.loadingTask.destroy();
  }
}
