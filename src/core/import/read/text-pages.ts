/** Text that was taken from a PDF or made for a printer keeps its page numbers, headers and footers. */
import type { LeftOut } from '../types.ts';
import { cleanText } from './clean-text.ts';

const PAGE_NUMBER = /^(?:[-–] ?(\d{1,4}) ?[-–]|\[?\p{L}+ (\d{1,4})(?:(?: \p{L}{1,4} | ?\/ ?)\d+\]?|\]))$/u;

/** The file's lines. Those at a page break are `undefined`, so that a paragraph can go on over it. */
export function withoutPageBreaks(source: string, leftOut: LeftOut[]): (string | undefined)[] {
  const raw = source.split('\n');
  const lines: (string | undefined)[] = raw.map((line) =>
    cleanText(line.replaceAll('\f', '')).replaceAll('\n', ' ').trimEnd(),
  );
  const numbers = lines.flatMap((line = '', at) => {
    const found = PAGE_NUMBER.exec(line.trim());
    return found ? [{ at, page: Number(found[1] ?? found[2]) }] : [];
  });
  const counted = numbers
    .filter(
      ({ page }, index) => numbers[index - 1]?.page === page - 1 || numbers[index + 1]?.page === page + 1,
    )
    .map(({ at }) => at);
  const feeds = raw.flatMap((line, at) => (line.includes('\f') ? [at] : []));
  const breaks = feeds.length > 0 ? [0, ...feeds] : counted;
  const drop = (at: number): void => {
    if (lines[at])
      leftOut.push({ line: at + 1, reason: 'a page header, footer or number', text: lines[at].trim() });
    lines[at] = undefined;
  };
  counted.forEach(drop);
  // From each break upwards and then downwards, drop blank lines and those that most pages have there.
  for (const step of [-1, 1]) {
    let ends = breaks.map((at) => (step < 0 ? at - 1 : at));
    for (let depth = 0; depth < 3; depth++) {
      ends = ends.map((start) => {
        let at = start;
        for (; at >= 0 && at < lines.length && !lines[at] && Math.abs(at - start) < 100; at += step) drop(at);
        return at;
      });
      const alike = Map.groupBy(
        ends.filter((at) => lines[at]),
        (at) => lines[at]?.replace(/\d+|\s/g, ''),
      );
      for (const same of alike.values())
        if (same.length >= Math.max(2, breaks.length * 0.4)) same.forEach(drop);
    }
  }
  return lines;
}
