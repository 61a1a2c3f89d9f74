/** Running headers and footers, page numbers, and contents and index pages. */
import { ANSWER_MARKER, CONTENTS_HEADING, QUESTION_MARKER } from '../../markers.ts';
import { endsSentence, words } from '../../prose.ts';
import type { LeftOut } from '../../types.ts';
import { bodySize, type Line } from './line.ts';

const PAGE_NUMBER =
  /^[-–— ]*(?:(?:page|seite|p[aá]gina|p\.) )?\d{1,4}(?: ?(?:\/|of|von|de|sur|di) ?\d+)?[-–— ]*$/i;
const BACK_LINK = /^(?:back|return) to (?:the )?(?:top|index|(?:table of )?contents)$/i;
const LEADER = /(?:[.·…_] ?){4} ?\d{1,4}$/;
const PAGE_REFERENCE = /[\s,.]\d{1,4}$/;

function isMarked({ text }: Line): boolean {
  return QUESTION_MARKER.test(text) || ANSWER_MARKER.test(text);
}

export function removeRunningText(pages: Line[][], leftOut: LeftOut[]): Line[][] {
  const body = bodySize(pages.flat());
  // Large type that differs by a number is a heading, such as "Scenario 2".
  const key = ({ text, y, size }: Line): string =>
    `${Math.round(y / 4)} ${size > body * 1.1 ? text : text.replace(/\d+/g, '#')}`;
  const repeats = Map.groupBy(
    pages.flat().filter((line) => line.marginal && !isMarked(line)),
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

function entryKey({ text }: Line): string {
  return words(text.toLowerCase().replace(/\d+/g, '')).join(' ');
}

/** Where the list under a "Contents" or "Index" heading ends: most of its lines cite a page or come again. */
function listEnd(lines: Line[], start: number, lastSeen: Map<string, number>): number {
  const [heading, first] = [lines[start], lines[start + 1]];
  let [end, entries] = [start, 0];
  for (let index = start + 1; heading && first && index < lines.length; index++) {
    const line = lines[index] as Line;
    const cites = PAGE_REFERENCE.test(line.text);
    const recurs = (lastSeen.get(entryKey(line)) ?? 0) > index;
    const restarts = line !== first && entryKey(line) === entryKey(first) && !cites;
    const outranks = line.size >= heading.size && line.size > first.size;
    const prose = isMarked(line) || (!recurs && (endsSentence(line.text) || words(line.text).length > 10));
    if (restarts || outranks || (prose && !LEADER.test(line.text))) break;
    if (cites || recurs) [end, entries] = [index + 1, entries + 1];
  }
  return entries >= 2 && entries * 2 >= end - start - 1 ? end : start;
}

export function removeContents(lines: Line[], leftOut: LeftOut[]): Line[] {
  const lastSeen = new Map(lines.map((line, index) => [entryKey(line), index]));
  let end = 0;
  let listed: LeftOut | undefined;
  return lines.filter((line, index) => {
    if (index >= end && CONTENTS_HEADING.test(line.text)) end = listEnd(lines, index, lastSeen);
    if (index >= end && !LEADER.test(line.text)) {
      listed = undefined;
      return true;
    }
    if (listed) listed.text += `\n${line.text}`;
    else leftOut.push((listed = { line: line.page, reason: 'a contents list or index', text: line.text }));
    return false;
  });
}
