/** Walks the lines once, keeping the headings that are open, and groups the lines of each ruling. */
import { words } from '../prose.ts';
import type { Draft, Heading } from '../types.ts';
import { toDraft, toHeading } from './drafts.ts';
import { isLabel, parentsOf } from './headings.ts';
import { standsOut } from './kinds.ts';
import { asParagraph, isHeading, type Line } from './line.ts';
import { startsRuling } from './parts.ts';

/** Gives headings that are no sections the role that they have: part of an answer, or a statement. */
export function settleHeadings(lines: Line[]): void {
  let above: Line | undefined;
  lines.forEach((line, index) => {
    const next = lines[index + 1];
    const owns = above?.role === 'question' || (above?.role === 'subject' && above.chosen);
    const under = (upper: Line, lower: Line): boolean => parentsOf(lower, [upper], undefined) === 1;
    if (isHeading(line) && !line.chosen && !line.node.data?.fold) {
      const inAnswer =
        above &&
        owns &&
        next?.role !== 'question' &&
        under(above, line) &&
        (line.node.type === 'heading' || above.chosen);
      const empty = !next || (isHeading(next) && !under(line, next));
      const states =
        line.node.type === 'heading' &&
        above &&
        under(above, line) &&
        (line.text.includes(': ') || words(line.text).length > 7);
      if (inAnswer) line.role = 'answer';
      else if (empty && states) Object.assign(line, { role: 'answer', node: asParagraph(line.node) });
    }
    if (isHeading(line) || (line.role === 'question' && line.node.type === 'heading')) above = line;
  });
}

/** In a list of errata, an item whose first line is only a name is no heading over the items after it. */
function isSibling(line: Line, heading: Line | undefined, lastNumbered: Line | undefined): boolean {
  if (
    !heading ||
    (standsOut(heading) && !line.styled) ||
    heading.node.type === 'heading' ||
    heading.kind.includes('large')
  )
    return false;
  if (heading === lastNumbered && Number(line.number) === Number(heading.number) + 1) return true;
  const [own = '', above = ''] = [line.reference, heading.reference];
  const alike = /\d\.\d/.test(own) === /\d\.\d/.test(above);
  return own !== '' && above !== '' && alike && !own.startsWith(above.replace(/\.0$/, '') + '.');
}

export function outline(lines: Line[]): { drafts: Draft[]; headings: Heading[] } {
  const headings = new Map<Line, Heading>();
  const rulings: { lines: [Line, ...Line[]]; above: Line[] }[] = [];
  const open: Line[] = [];
  /** For each folded part that is open, how many headings stand outside it. */
  const folds: number[] = [];
  let current: [Line, ...Line[]] | undefined;
  let numbered: Line | undefined;

  lines.forEach((line, index) => {
    const { node } = line;
    if (node.data?.unfolds) {
      const outside = folds.pop() ?? -1;
      if (outside >= 0) [open.length, current] = [Math.min(outside, open.length), undefined];
      return;
    }
    // A heading that is an item of a list ends with that item.
    const ended = open.findIndex(
      ({ bullet, number }) =>
        bullet &&
        !number &&
        !line.containers.includes(bullet) &&
        lines[index - 1]?.containers.includes(bullet) &&
        lines[index - 1]?.bullet !== bullet,
    );
    if (ended >= 0) [open.length, current] = [ended, undefined];
    if (isHeading(line) || (line.role === 'question' && node.type === 'heading')) {
      // Headings in a folded part rank below its label.
      const floor = Math.min(Math.max(-1, ...folds) + 1, open.length);
      open.length = floor + parentsOf(line, open.slice(floor), lines[index - 1]);
    }
    while (startsRuling(line) && isSibling(line, open.at(-1), numbered)) open.pop();
    if (line.number && (isHeading(line) || startsRuling(line))) numbered = line;
    if (node.data?.fold) folds.push(isHeading(line) ? open.length : -1);
    if (isHeading(line)) {
      headings.set(line, toHeading(line));
      open.push(line);
      current = undefined;
    } else if (current && !startsRuling(line)) current.push(line);
    else {
      rulings.push({ lines: (current = [line]), above: [...open] });
      const parent = open.at(-1);
      if (parent && !startsRuling(line) && !parent.chosen) parent.role = 'subject';
    }
  });
  return {
    drafts: rulings.map(({ lines: own, above }) =>
      toDraft(own, new Map(above.map((line) => [line, headings.get(line) as Heading]))),
    ),
    headings: [...headings].flatMap(([line, heading]) => (isLabel(line) ? [] : heading)),
  };
}
