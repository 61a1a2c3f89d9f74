/** Finds where each ruling that has no question starts, going through a section with its pattern in mind. */
import { hasCue } from '../languages/index.ts';
import { endsSentence } from '../prose.ts';
import { textOf } from '../tree.ts';
import {
  CROWDED,
  habitsOf,
  isErratum,
  isSentence,
  openerOf,
  OPENERS,
  type Habits,
  type Opener,
} from './habits.ts';
import { announces, edits } from './kinds.ts';
import { give, holds, inOneList, isHeading, isQuoted, runsOf, startsRuling, type Line } from './line.ts';
import { goesOn, startersIn } from './starters.ts';

const LONGEST_QUOTATION = 12;
const [SURE, LIKELY] = [0.9, 0.75];

/** How far the section has been read. */
interface Place {
  heading: Line | undefined;
  habits: Habits;
  starters: Map<Opener, number>;
  previous?: Line | undefined;
  /** The line that started the ruling so far. */
  open?: Line;
  /** The last item of each list that this ruling has taken in as its own. */
  inner: Map<Opener, Line>;
}

/** The lines inside a quotation that runs over several paragraphs, which no ruling can start in. */
function quotedLines(lines: Line[]): Set<Line> {
  const balances = lines.map(
    ({ text }) => text.split(/[“«‘]/).length - text.split(/[”»]|’(?!\p{L})/u).length,
  );
  const quoted = lines.flatMap((line, index) => {
    const rest = (balances[index] ?? 0) > 0 ? lines.slice(index + 1, index + LONGEST_QUOTATION) : [];
    const length =
      1 +
      rest.findIndex(
        (next, at) => balances[index + 1 + at] !== 0 || (next.reference && next.kind === line.kind),
      );
    return (balances[index + length] ?? 0) < 0 ? rest.slice(0, length) : [];
  });
  return new Set(quoted);
}

/** Prose that quotes a rule, asks, argues and then says "Ruling: …". The next case starts at its quotation or question. */
function markCases(lines: Line[]): void {
  const opensCase = (line: Line): unknown =>
    isQuoted(line) ||
    line.text.includes('?') ||
    (line.lead && line.meaning !== 'source' && line.meaning !== 'example');
  const runs = runsOf(lines, ({ meaning }) => meaning === 'decision');
  runs.forEach(([decision, ...after], index) => {
    const next = runs[index + 1]?.[0];
    if (decision?.meaning !== 'decision' || !next) return;
    const at = after.findIndex(opensCase);
    give(after[announces(after[at - 1]) ? at - 1 : at] ?? next, 'statement', LIKELY);
  });
}

/** Its number comes at most `most` after that of the earlier line: authors skip some. */
function follows(line: Line, earlier: Line | undefined, most: number): boolean {
  const step = Number(line.number) - Number(earlier?.number);
  return step > 0 && step <= most && line.containers.length <= Math.max(earlier?.containers.length ?? 0, 1);
}

/** "These house rules apply:" announces a list of rulings, and "Take these steps:" a part of one. */
function announcesRulings({ bullet }: Line, { heading, habits, previous }: Place): boolean {
  if (!previous || edits(previous)) return false;
  if (heading && hasCue('collection', previous.text.slice(-80))) return true;
  return bullet !== undefined && textOf(bullet.parent).length > Math.min(CROWDED, habits.length / 2);
}

/** An answer runs on to the next question, unless what follows is set like the questions or is plainly an erratum. */
function endsAnswer(line: Line, opener: Opener, question: Line): boolean {
  if (opener === 'ruled' || line.meaning === 'addendum' || isErratum(line)) return true;
  if (opener === 'reference') {
    const amends = (['edit', 'replace'] as const).some((cue) => hasCue(cue, line.text.slice(0, 120)));
    return amends || question.reference !== undefined || line.meaning === 'decision';
  }
  return (
    opener === 'styled' &&
    Boolean(line.bold && question.bold) &&
    question.node.type !== 'heading' &&
    !question.meaning
  );
}

/** Whether a line may start a ruling after the statement that is open, rather than be a part of it. */
function endsStatement(line: Line, opener: Opener, { open, previous, habits, starters }: Place): boolean {
  const indented = (line.look.indent ?? 0) > (open?.look.indent ?? 0) + 1;
  if (previous && (opener === 'paragraph' || opener === 'lead')) {
    const isFragment = opener === 'paragraph' && !endsSentence(previous.text) && !isSentence(line);
    if (indented || isFragment || goesOn(line)) return false;
  }
  const own = open && openerOf({ ...open, meaning: undefined }, habits);
  if (!own || (starters.get('paragraph') && (own === 'lead' || own === 'edit'))) return true;
  // A list of errata gives a page for some items, and only a name for others.
  if (own === 'reference' && (opener === 'lead' || opener === 'styled')) return !announces(open) && !indented;
  return OPENERS.indexOf(opener) >= OPENERS.indexOf(own);
}

/** How sure it is that the line starts a ruling: 0 if it does not. */
function confidenceOf(line: Line, opener: Opener, place: Place): number {
  const { heading, open, previous, inner, starters } = place;
  if (line.meaning === 'new' && previous?.meaning === 'old') return 0;
  if (open && holds(open, line)) {
    // An item with a long list of named items under it is a section of its own.
    const isLong = (line.bullet?.parent.children.length ?? 0) >= 5;
    return isLong && line.lead && open.role === 'statement' && !announces(open) ? LIKELY : 0;
  }
  if (
    previous?.role === 'question' &&
    (announces(previous) || previous.weight || previous.node.type === 'heading')
  )
    return 0;
  // Item 14 of a numbered list starts a ruling, question mark or not, and whatever item 13 was taken for.
  const series = open ?? (previous && heading?.node.type === 'paragraph' ? heading : undefined);
  if (opener === 'numbered' && follows(line, series, open ? 3 : 1) && !follows(line, inner.get(opener), 1))
    return SURE;
  if (inOneList(line, open)) return open?.role === 'question' && goesOn(line) ? 0 : SURE;
  if (inner.has(opener) || (announces(previous) && (open || !announcesRulings(line, place)))) return 0;
  if (open?.role === 'question') return endsAnswer(line, opener, open) ? LIKELY : 0;
  if (!announces(previous) && !endsStatement(line, opener, place)) return 0;
  // Among questions, one named statement is followed by others like it.
  const repeats = (opener === 'styled' || opener === 'reference') && open?.kind === line.kind;
  return starters.get(opener) || (repeats ? LIKELY : 0);
}

function markSection(heading: Line | undefined, lines: Line[], habits: Habits): void {
  const asked = lines.findIndex(({ role }) => role === 'question');
  const statements = asked < 0 ? lines : lines.slice(0, asked);
  const keyed = statements.filter((line) =>
    ['reference', 'numbered', 'styled'].includes(openerOf(line, habits) ?? ''),
  );
  if (asked < 0 && keyed.length < 2 && lines.some(({ meaning }) => meaning === 'decision'))
    return markCases(lines);

  const quoted = quotedLines(lines);
  const place: Place = {
    heading,
    habits,
    starters: startersIn(statements, heading, habits),
    inner: new Map(),
  };
  for (const line of lines) {
    const opener = openerOf(line, habits);
    const confidence = opener && !line.role && !quoted.has(line) ? confidenceOf(line, opener, place) : 0;
    if (confidence > 0) give(line, 'statement', confidence);
    if (startsRuling(line)) Object.assign(place, { open: line, inner: new Map() });
    else if (opener === 'numbered') place.inner.set(opener, line);
    else if (
      opener &&
      opener !== 'paragraph' &&
      announces(place.previous) &&
      opener !== (place.open && openerOf(place.open, habits))
    )
      place.inner.set(opener, line);
    place.previous = line;
  }
}

/** `title` is all that names the document. See `Habits` for `notes`. */
export function markStatements(lines: Line[], title: string, notes = false): void {
  const sections = runsOf(lines, isHeading);
  const habits = habitsOf(sections, title, notes);
  for (const section of sections) {
    const heading = section[0] && isHeading(section[0]) ? section[0] : undefined;
    // All under a subject that the keeper chose, or in a row of a table, is one ruling.
    if (heading?.role !== 'subject') markSection(heading, section.slice(heading ? 1 : 0), habits);
  }
}
