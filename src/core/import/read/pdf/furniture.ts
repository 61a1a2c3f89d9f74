/** Running headers and footers, page numbers, and contents and index pages. */
import type { LeftOut } from '../../types.ts';
import { bodySize, type Line } from './line.ts';

const PAGE_NUMBER =
  /^[-–— ]*(?:(?:page|seite|p[aá]gina|p\.) )?\d{1,4}(?: ?(?:\/|of|von|de|sur|di) ?\d+)?[-–— ]*$/i;
const BACK_LINK = /^(?:back|return) to (?:the )?(?:top|index|(?:table of )?contents)$/i;

export function removeRunningText(pages: Line[][], leftOut: LeftOut[]): Line[][] {
  const body = bodySize(pages.flat());
  // Large type that differs by a number is a heading, such as "Scenario 2".
  const key = ({ text, y, size }: Line): string =>
    `${Math.round(y / 4)} ${size > body * 1.1 ? text : text.replace(/\d+/g, '#')}`;
  const repeats = Map.groupBy(
    pages.flat().filter((line) => line.marginal),
    key,
  );
  const isRunning = (line: Line, page: Line[]): boolean => {
    if (BACK_LINK.test(line.text)) return true;
    if (!line.marginal) return false;
    const count = repeats.get(key(line))?.length ?? 0;
    const apart = page.every((other) => {
      const distance = Math.abs(other.y - line.y);
      return distance < 2 || distance > body * 1.8;
    });
    if (PAGE_NUMBER.test(line.text)) return apart || count > 1;
    return count >= (apart ? Math.max(2, Math.min(3, pages.length / 2)) : Math.max(3, pages.length / 2));
  };
  return pages.map((page) =>
    page.filter((line) => {
      if (!isRunning(line, page)) return true;
      leftOut.push({ line: line.page, reason: 'a page header, footer or number', text: line.text });
      return false;
    }),
  );
}
