/** Running headers and footers, page numbers, and what a browser prints round a page. */
import type { LeftOut } from '../../types.ts';
import { byBaseline } from './measure.ts';
import type { Sheet, Span } from './types.ts';

const MARGIN = 0.13;
const PAGE_NUMBER = /^[-–—[( ]*\d{1,4}(?: ?\/ ?\d+)?[-–—\]) ]*$|^\p{L}+\.? \d+ \p{L}{1,4} \d+$/u;
const PRINT_STAMP = /^(?:https?|file):\/\/\S+$|^\d[\d./ -]{5,11},? \d\d?[:.]\d\d/;

/** What stays the same from page to page: the text, or the text with one number counting the pages. */
function fingerprints({ text, y, page }: Span): string[] {
  const counted = [...text.matchAll(/\d+/g)]
    .slice(0, 6)
    .map(
      ({ 0: digits, index }) =>
        `${text.slice(0, index)}#${Number(digits) - page}${text.slice(index + digits.length)}`,
    );
  return [text, ...counted].map((key) => `${Math.round(y / 6)} ${key}`);
}

export function removeRunningText(sheets: Sheet[], bodySize: number, leftOut: LeftOut[]): void {
  const inMargin = ({ y }: Span, { height }: Sheet, share = MARGIN): boolean =>
    Math.min(y, height - y) < height * share;
  const repeats = Map.groupBy(
    sheets.flatMap((sheet) => sheet.spans.filter((span) => inMargin(span, sheet)).flatMap(fingerprints)),
    String,
  );
  const count = (span: Span): number =>
    Math.max(...fingerprints(span).map((key) => repeats.get(key)?.length ?? 0));
  for (const sheet of sheets) {
    const lines = byBaseline(sheet.spans);
    const running = new Set<Span>();
    // From each edge inwards, as far as the last line that has space between it and the page's own text.
    for (const inwards of [lines, lines.toReversed()]) {
      for (const [index, line] of inwards.slice(0, 4).entries()) {
        const apart = Math.abs((inwards[index + 1]?.[0].y ?? Infinity) - line[0].y) > bodySize * 1.7;
        const isRunning = (span: Span): boolean => {
          const small = span.size < bodySize * 1.1;
          // A short label in the body's own type may open several pages by chance.
          const needed =
            apart && (span.size < bodySize || inMargin(span, sheet, 0.08))
              ? Math.min(3, sheets.length / 2)
              : sheets.length * 0.7;
          if (
            PAGE_NUMBER.test(span.text) &&
            (count(span) > 1 || (apart && index === 0 && (line.length === 1 || inMargin(span, sheet, 0.07))))
          )
            return true;
          if (PRINT_STAMP.test(span.text) && small && inMargin(span, sheet, 0.05)) return true;
          return count(span) >= Math.max(apart ? 2 : 3, needed) && (small || span.page > 1 || !apart);
        };
        const found = inMargin(line[0], sheet) ? line.filter(isRunning) : [];
        // A row of a table may hold a cell that repeats.
        if (found.length === 0 || (!apart && found.length < line.length && !inMargin(line[0], sheet, 0.05)))
          break;
        for (const span of line) running.add(span);
      }
    }
    for (const { page, text } of running)
      leftOut.push({ line: page, reason: 'a page header, footer or number', text });
    sheet.spans = sheet.spans.filter((span) => !running.has(span));
  }
}
