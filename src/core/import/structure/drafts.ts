/** Lines with their roles → the rulings, each under its headings. */
import type { Paragraph } from 'mdast';
import { lineOf } from '../../../model/mdx/elements.ts';
import { readDate } from '../dates.ts';
import { hasHidden } from '../hidden.ts';
import { words } from '../prose.ts';
import { contains, element, squash } from '../tree.ts';
import type { Block, Draft, Heading } from '../types.ts';
import { nest } from './flatten.ts';
import { isLabel } from './headings.ts';
import { asParagraph, cut, runsOf, type Line } from './line.ts';
import { questionEnd } from './questions.ts';

const UNSURE = 0.6;

export function toHeading({ text, start, node }: Line): Heading {
  const bare = squash(text.slice(start) || text).replace(/^[^\p{L}\p{N}“"'‘«([¿]+|(?<![.\s])\s?[:.]$/gu, '');
  return { text: bare, line: lineOf(node), hidden: hasHidden(node), struck: contains(node, 'delete') };
}

/** The lines of an answer as blocks, without their markers, and with old wording in `<Old>`. */
function answerBlocks(lines: Line[], opener: Line | undefined): Block[] {
  const bare = lines.flatMap((line) => (line.meaning === 'answer' ? cut(line, line.end) : [line]));
  const outside = new Set(opener?.containers.map(({ parent }) => parent));
  // An answer that is one bullet is no list, and one that is all quoted is no quotation.
  for (const container of bare[0]?.containers ?? []) {
    const whole = bare.every(({ containers }) => containers.includes(container));
    if ((whole && (container.item || opener?.role === 'question')) || lines[0]?.meaning === 'answer')
      outside.add(container.parent);
  }
  const previous = new Map(bare.map((line, index) => [line, bare[index - 1]]));
  return runsOf(bare, (line) => (line.role === 'old') !== (previous.get(line)?.role === 'old')).flatMap(
    (run) => (run[0]?.role === 'old' ? element('Old', nest(run, outside)) : nest(run, outside)),
  );
}

function questionParts(lines: Line[]): Pick<Draft, 'question'> & { rest: Line[] } {
  const count = lines.findLastIndex(({ role }) => role === 'question') + 1;
  const [first, last] = [lines[0] as Line, lines[count - 1] as Line];
  const end = last.kind.startsWith('cell') ? last.text.length : questionEnd(last, lines[count]);
  const start = first.meaning === 'question' ? first.end : first.start;
  const asked = lines
    .slice(0, count)
    .flatMap((line) => cut(line, line === first ? start : 0, line === last ? end : undefined));
  const gap = /^\s*[-–—:]\s/.exec(last.text.slice(end))?.[0].length ?? 0;
  const own = cut({ ...last, role: 'answer', meaning: undefined }, end + gap);
  return {
    question: nest(asked, new Set(first.containers.map(({ parent }) => parent))),
    rest: [...own, ...lines.slice(count)],
  };
}

function statementParts([first, ...others]: [Line, ...Line[]]): Partial<Draft> & { rest: Line[] } {
  const { text, start, end, date, meaning, node, containers } = first;
  const named = end > start && (!meaning || meaning === 'addendum' || /errat/i.test(text.slice(start, end)));
  // The opening of a quoted rule is the rule's own, and stays.
  const quoted = containers.length > 0 && !first.bullet;
  const day = date && readDate(date);
  if (!named || (words(text.slice(end)).length === 0 && others.length === 0) || quoted)
    return {
      kind: 'bullet',
      ...(day && { date: day }),
      ...(named && quoted && { subject: first.lead }),
      rest: [...cut(first, date && !day ? 0 : start), ...others],
    };
  const subject = squash(text.slice(start, end)).replace(/[\s:;,.–—-]{1,9}$/, '');
  const hiddenSubject = hasHidden(node) && cut(first, start, end).some((part) => hasHidden(part.node));
  return {
    kind: 'topic',
    subject,
    hiddenSubject,
    rest: [...cut({ ...first, meaning: undefined }, end), ...others],
  };
}

export function toDraft(lines: [Line, ...Line[]], headings: Map<Line, Heading>): Draft {
  const [first] = lines;
  const starts =
    first.role === 'statement' ||
    (first.opensRow && headings.size === 0) ||
    (first.role === 'old' && first.opensRow && !first.kind.startsWith('cell'));
  const { rest, ...opening } =
    first.role === 'question'
      ? { kind: 'question' as const, ...questionParts(lines) }
      : starts
        ? statementParts(lines)
        : { rest: lines };
  const above = [...headings.keys()];
  const labels = above.filter(isLabel).flatMap(({ node }): Paragraph[] => [asParagraph(node) ?? []].flat());
  const notes = nest(
    rest.filter(({ role }) => role === 'source'),
    new Set(first.containers.map(({ parent }) => parent)),
  );
  return {
    line: lineOf(first.node),
    kind: 'section',
    path: above.flatMap((line) => (isLabel(line) ? [] : (headings.get(line) ?? []))),
    ...opening,
    blocks: answerBlocks(
      rest.filter(({ role }) => role !== 'source'),
      first.role === 'answer' ? undefined : first,
    ),
    ...(labels.length > 0 && { labels }),
    ...(notes.length > 0 && { notes }),
    ...(first.confidence < UNSURE && {
      doubts: ['This is set like the questions around it, but asks none. Check that a ruling starts here.'],
    }),
  };
}
