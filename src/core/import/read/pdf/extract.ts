/** The lines of each page, in the order in which the file draws them. */
import { getDocumentProxy } from 'unpdf';
import { InputError } from '../../../../model/problem.ts';
import { cleanText } from '../clean-text.ts';
import { damaged, encrypted, overLimit } from '../refusals.ts';
import { BULLET, type Line, type Run } from './line.ts';
import { cutAtStrikes, strokesIn } from './strikes.ts';

const MAX_PAGES = 2000;
const MARGIN = 0.12;

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type Page = Awaited<ReturnType<Pdf['getPage']>>;
type Fonts = Map<string, Pick<Run, 'bold' | 'italic' | 'family'>>;

/** A font's name, which tells its weight, is known only once the page has been drawn. */
function learnFonts(page: Page, ids: string[], fonts: Fonts): void {
  for (const id of ids.filter((other) => !fonts.has(other))) {
    const { name = '' } = (page.commonObjs.has(id) ? page.commonObjs.get(id) : {}) as { name?: string };
    fonts.set(id, {
      family: name.replace(/^[A-Z]{6}\+|[-,].*/g, ''),
      bold: /bold|black|heavy|demi|-bd|cmbx/i.test(name),
      italic: /italic|oblique|-it$/i.test(name),
    });
  }
}

/** A bullet, number or "Q:" belongs to the text after it, however wide the tab between them. */
function reach({ text, size }: Line): number {
  const marker = /^(?:\d[\d.]*[.)]|\d+\.\d+|\p{L}\d*[:.)])$/u.test(text) || !`${text} `.replace(BULLET, '');
  return size * (marker ? 5 : 1.2);
}

async function readLines(page: Page, fonts: Fonts): Promise<Line[]> {
  const { items, styles } = await page.getTextContent();
  const strokes = await strokesIn(await page.getOperatorList());
  learnFonts(page, Object.keys(styles), fonts);
  const viewport = page.getViewport({ scale: 1 });
  const lines: Line[] = [];
  let spaced = false;
  for (const item of items) {
    if (!('str' in item)) continue;
    const text = cleanText(item.str.replace(/\u00AD$/, '-'));
    if (!text.trim()) {
      spaced ||= text !== '';
      continue;
    }
    const [, , , , x = 0, baseline = 0] = item.transform as number[];
    const [left = 0, y = 0] = viewport.convertToViewportPoint(x, baseline) as number[];
    const size = Math.round(item.height * 2) / 2 || 10;
    const runs = cutAtStrikes({ text, x, baseline, width: item.width, size }, strokes).map((part): Run => ({
      bold: false,
      italic: false,
      ...fonts.get(item.fontName),
      ...part,
    }));
    const last = lines.at(-1);
    const gap = left - (last?.right ?? 0);
    if (last && Math.abs(y - last.y) < Math.max(size, last.size) * 0.6 && gap > -size && gap < reach(last)) {
      const space = spaced || gap > size * 0.15 ? ' ' : '';
      if (text.length > last.text.length) Object.assign(last, { size, y });
      last.runs.push(...runs.map((run, index) => (index === 0 ? { ...run, text: space + run.text } : run)));
      last.text += space + text;
      last.right = left + item.width;
    } else {
      const marginal = y < viewport.height * MARGIN || y > viewport.height * (1 - MARGIN);
      lines.push({
        page: page.pageNumber,
        left,
        right: left + item.width,
        y,
        size,
        marginal,
        text,
        runs,
      });
    }
    spaced = false;
  }
  page.cleanup();
  return lines;
}

export async function extractPages(file: string, bytes: Buffer): Promise<Line[][]> {
  // PDF.js would rebuild what it could of a cut file, and the rest would be lost unnoticed.
  if (!bytes.subarray(-4096).includes('%%EOF')) throw damaged(file);
  let pdf: Pdf | undefined;
  try {
    pdf = await getDocumentProxy(new Uint8Array(bytes), {
      verbosity: 0,
      fontExtraProperties: true,
      maxImageSize: 1,
    });
    if (pdf.numPages > MAX_PAGES) throw overLimit(file, `${MAX_PAGES.toLocaleString('en')} pages`);
    const fonts: Fonts = new Map();
    const pages: Line[][] = [];
    for (let number = 1; number <= pdf.numPages; number++)
      pages.push(await readLines(await pdf.getPage(number), fonts));
    return pages;
  } catch (fault) {
    if (fault instanceof InputError) throw fault;
    throw (fault as Error).name === 'PasswordException' ? encrypted(file) : damaged(file);
  } finally {
    await pdf?.loadingTask.destroy();
  }
}
