/** Finds where each ruling that has no question starts, by the pattern of its section and of the document. */
import { hasCue, opensWith } from '../languages/index.ts';
import { subjectOf } from '../names.ts';
import { endsSentence, sentences, wordCount } from '../prose.ts';
import { announces } from './headings.ts';
import { edits } from './kinds.ts';
import { give, isHeading, lengthOf, runsOf, share, type Line } from './line.ts';

/** The ways of opening a ruling, weakest first. Under one, the weaker ones are parts of it. */
const FAMILIES = [
  'paragraph',
  'edit',
  'bullet',
  'lead',
  'styled',
  'numbered',
  'dated',
  'reference',
  'ruled',
] as const;
type Family = (typeof FAMILIES)[number];

/** More text than this under one heading is seldom one ruling. */
const CROWDED = 1500;
const LONGEST_QUOTATION = 12;

/** What holds for the whole document. */
interface Habits {
  /** Lists that open a section are mostly of whole sentences. */
  sentenceLists: boolean;
  /** A heading usually has many plain paragraphs under it. */
  longSections: boolean;
  /** Rules across the page part the rulings. */
  ruled: boolean;
  /** Most names in bold open a paragraph, and no list item. */
  styledLeads: boolean;
  /** Its title says that it lists corrections or rulings, which stand alone as a house rule's paragraphs do not. */
  corrects: boolean;
  length: number;
  /** These are a field's paragraphs, and the file has no other place for a card's further rulings. */
  notes: boolean;
}

function familyOf(line: Line, { ruled, styledLeads }: Habits): Family | undefined {
  const { node, meaning, lead = '', text, end } = line;
  if (node.type !== 'paragraph' || (line.containers.length > 0 && !line.bullet) || meaning === 'answer')
    return undefined;
  if (ruled && line.look.ruled && meaning !== 'source' && !edits(line)) return 'ruled';
  if (line.number)
    return /\d/.test(line.number) ? 'numbered' : line.bullet || !meaning ? 'bullet' : undefined;
  // A star before a name that is set like the others only marks it as new.
  if (line.bullet)
    return line.styled && !meaning && line.bullet.parent.children.length <= 2 && styledLeads
      ? 'styled'
      : 'bullet';
  if (line.reference || (/errat/i.test(lead) && end < text.length)) return 'reference';
  if (meaning) return meaning === 'addendum' ? 'styled' : undefined;
  if (line.date) return 'dated';
  // "Speed: 4" is a line of a profile.
  if (lead && end < text.length && (endsSentence(text) || wordCount(text.slice(end, end + 80)) > 2))
    return line.styled ? 'styled' : 'lead';
  return edits(line) ? 'edit' : 'paragraph';
}

function goesOn({ text, weight }: Line): boolean {
  return (
    weight === 'italic' ||
    /^[\p{Ll}(“"«„*[]/u.test(text) ||
    (['continuation', 'qualifier', 'conclusion', 'example'] as const).some((cue) => opensWith(cue, text))
  );
}

/** The lines inside a quotation that runs over several paragraphs, which no ruling can start in. */
function quotedLines(lines: Line[]): Set<Line> {
  const quoted = new Set<Line>();
  const balance = ({ text }: Line): number =>
    text.split(/[“«‘]/).length - text.split(/[”»]|’(?!\p{L})/u).length;
  lines.forEach((line, index) => {
    if (balance(line) <= 0) return;
    const rest = lines.slice(index + 1, index + LONGEST_QUOTATION);
    const last = rest.findIndex(
      (next) => balance(next) !== 0 || (next.reference !== undefined && next.kind === line.kind),
    );
    if (rest[last] && balance(rest[last]) < 0) for (const inner of rest.slice(0, last + 1)) quoted.add(inner);
  });
  return quoted;
}

const isSentence = ({ text }: Line): boolean =>
  wordCount(text.slice(0, 200)) >= 4 && /[.!?。)\]”’":]$/.test(text);

/** The families that part this section into rulings, each with how sure that is. */
function startersIn(
  lines: Line[],
  heading: Line | undefined,
  habits: Habits,
): Map<Family | undefined, number> {
  const members = Map.groupBy(lines, (line) => familyOf(line, habits));
  const own = (family: Family): Line[] => members.get(family) ?? [];
  // Text with no heading over it is the whole document, or only its preface.
  const collects = heading
    ? hasCue('collection', heading.text) || opensWith('glossary', heading.text)
    : lengthOf(lines) > habits.length / 3;
  const crowded = lengthOf(lines) > CROWDED;
  const opens = (family: Family): boolean => own(family)[0] === lines[0];
  const starters = new Map<Family | undefined, number>([
    ['ruled', 0.8],
    ['dated', 0.9],
  ]);
  if (own('reference').length > 1 || !heading || collects || opens('reference'))
    starters.set('reference', 0.9);
  if (own('styled').length > 1 || !heading || collects || (opens('styled') && !heading.reference))
    starters.set('styled', 0.85);
  if (
    own('lead').length >= Math.max((heading && collects) || lines.length === 1 ? 1 : 2, lines.length / 4) &&
    (collects || crowded || opens('lead'))
  )
    starters.set('lead', 0.75);
  if (own('edit').length > 1) starters.set('edit', 0.7);

  for (const family of ['numbered', 'bullet'] as const) {
    const depth = Math.min(
      ...own(family)
        .slice(0, 1000)
        .map(({ containers }) => containers.length),
    );
    const items = own(family).filter(({ containers }) => containers.length === depth);
    const length = lengthOf(items) / items.length;
    const whole =
      share(
        items,
        (item) =>
          isSentence(item) ||
          item.reference ||
          (item.lead && !item.meaning && item.text.length > 60) ||
          edits(item),
      ) >= 0.5;
    const many = collects || !heading || crowded || items.length >= 6;
    const alone =
      opens(family) &&
      (items.length > 3 ||
        lines.every((line) => line.containers.length > 0 || line.meaning || line.number) ||
        habits.notes) &&
      (items.length > 1 || lines.length === 1) &&
      whole &&
      habits.sentenceLists &&
      length > 30;
    if ((many && (whole || length > 45) && (collects || !heading || opens(family) || length > 90)) || alone)
      starters.set(family, 0.8);
  }

  const plain = [...own('paragraph'), ...own('lead')];
  const prose = share(
    lines,
    (line, index) =>
      index > 0 &&
      (goesOn(line) ||
        announces(lines[index - 1]) ||
        line.meaning === 'example' ||
        hasCue('chatter', line.text)),
  );
  const brief = share(plain, ({ text }) => sentences(text).length <= 2) >= 0.7;
  const enough =
    habits.notes || (collects && heading && (!subjectOf(heading.text) || hasCue('corrections', heading.text)))
      ? 2
      : habits.longSections && brief && lengthOf(plain) < plain.length * 170
        ? 3
        : (habits.corrects && (brief || habits.longSections)) || !heading
          ? 4
          : Infinity;
  const prefaces =
    !heading &&
    !collects &&
    (lengthOf(lines) < 800 || lines.slice(0, 3).some(({ text }) => hasCue('self', text)));
  const listed =
    !prefaces &&
    !lines.some(({ meaning, end, text }) => meaning === 'example' && end >= text.length) &&
    plain.length >= enough &&
    plain.length > lines.length / 2 &&
    share(plain, isSentence) > 0.5;
  if (listed && prose < (collects && crowded ? 0.45 : 0.35))
    for (const family of ['paragraph', 'edit', 'lead'] as const)
      starters.set(family, starters.get(family) ?? 0.65);
  return starters;
}

/** Prose that quotes a rule, asks, argues and then says "Ruling: …". The next case starts at its quotation or question. */
function markCases(lines: Line[]): void {
  const runs = runsOf(lines, ({ meaning }) => meaning === 'decision');
  runs.forEach((run, index) => {
    const next = runs[index + 1]?.[0];
    if (run[0]?.meaning !== 'decision' || !next) return;
    const at = run.findIndex(
      (line, place) =>
        place > 0 &&
        (line.kind.startsWith('quote') ||
          line.text.includes('?') ||
          (line.lead && line.meaning !== 'source' && line.meaning !== 'example')),
    );
    give(at < 0 ? next : (run[at > 1 && announces(run[at - 1]) ? at - 1 : at] as Line), 'statement', 0.8);
  });
}

function follows(line: Line, earlier: Line | undefined, most: number): boolean {
  const step = Number(line.number) - Number(earlier?.number);
  return step > 0 && step <= most && line.containers.length <= Math.max(earlier?.containers.length ?? 0, 1);
}

function markSection(section: Line[], habits: Habits): void {
  const heading = section[0] && isHeading(section[0]) ? section[0] : undefined;
  const lines = section.slice(heading ? 1 : 0);
  const asked = lines.findIndex(({ role }) => role === 'question');
  const before = asked < 0 ? lines : lines.slice(0, asked);
  const starters = startersIn(before, heading, habits);
  const keyed = before.filter((line) =>
    ['reference', 'numbered', 'styled'].includes(familyOf(line, habits) ?? ''),
  );
  if (asked < 0 && keyed.length < 2 && lines.some(({ meaning }) => meaning === 'decision'))
    return markCases(lines);

  const quoted = quotedLines(lines);
  let open: Line | undefined;
  /** The last line of each family that the open ruling has taken in as a list of its own. */
  const inner = new Map<Family | undefined, Line>();

  const confidenceOf = (line: Line, family: Family, previous: Line | undefined): number => {
    const own = open && familyOf({ ...open, meaning: undefined }, habits);
    if (quoted.has(line)) return 0;
    if (open?.bullet && line.containers.includes(open.bullet)) {
      // An item with a long list of named items under it is a section of its own.
      const list = line.bullet?.parent.children.length ?? 0;
      return list >= 5 && line.lead && open.role === 'statement' && !announces(open) ? 0.7 : 0;
    }
    const unanswered =
      previous?.role === 'question' &&
      (announces(previous) || previous.weight || previous.node.type === 'heading');
    const sibling = line.bullet !== undefined && line.bullet.parent === open?.bullet?.parent;
    if (unanswered) return 0;
    if (
      open?.number &&
      family === 'numbered' &&
      !follows(line, inner.get(family), 1) &&
      follows(line, open, 3)
    )
      return 0.9;
    if (
      !open &&
      heading?.node.type === 'paragraph' &&
      !inner.has(family) &&
      follows(line, heading, 1) &&
      !follows(lines[0] as Line, { ...line, number: '0' }, 1)
    )
      return 0.9;
    if (sibling) return goesOn(line) && open?.role === 'question' ? 0 : 0.9;
    if (announces(previous) || inner.has(family)) {
      // "These house rules apply:" announces a list of rulings.
      const list = line.bullet
        ? lengthOf(lines.filter(({ containers }) => containers[0]?.parent === line.bullet?.parent))
        : 0;
      const collects =
        (heading !== undefined && hasCue('collection', previous?.text.slice(-80) ?? '')) ||
        list > Math.min(CROWDED, habits.length / 2);
      return !open && !inner.has(family) && collects && !edits(previous as Line)
        ? (starters.get(family) ?? 0)
        : 0;
    }
    if (open?.role === 'question') {
      const setAlike =
        family === 'styled' &&
        line.bold &&
        open.bold &&
        open.node.type !== 'heading' &&
        open.meaning !== 'question';
      const corrects =
        family === 'reference' &&
        (/errat/i.test(line.lead ?? '') ||
          hasCue('edit', line.text.slice(0, 120)) ||
          hasCue('replace', line.text.slice(0, 120)));
      return setAlike || corrects || family === 'ruled' || line.meaning === 'addendum' ? 0.75 : 0;
    }
    const weak = family === 'paragraph' || family === 'lead';
    const indented = (line.look.indent ?? 0) > (open?.look.indent ?? 0) + 1;
    if (
      weak &&
      previous &&
      (indented ||
        goesOn(line) ||
        (family === 'paragraph' && !endsSentence(previous.text) && !isSentence(line)))
    )
      return 0;
    const loose = starters.has('paragraph') && (own === 'lead' || own === 'edit' || own === 'paragraph');
    const peer =
      (family === 'lead' || family === 'styled') && own === 'reference' && !announces(open) && !indented;
    const outranks = !own || loose || peer || FAMILIES.indexOf(family) >= FAMILIES.indexOf(own);
    return outranks &&
      !(
        family === 'numbered' &&
        own === family &&
        line.number === '1' &&
        !sibling &&
        line.containers.length > 0 &&
        open?.number === '1'
      )
      ? (starters.get(family) ?? 0)
      : 0;
  };

  lines.forEach((line, index) => {
    const family = familyOf(line, habits);
    const confidence = family && !line.role ? confidenceOf(line, family, lines[index - 1]) : 0;
    if (confidence > 0) give(line, 'statement', confidence);
    if (line.role === 'statement' || (line.role === 'question' && !line.continues)) {
      open = line;
      inner.clear();
    } else if (
      family !== 'paragraph' &&
      (inner.has(family) || announces(lines[index - 1]) || (open && family === 'numbered'))
    ) {
      if (family !== (open && familyOf(open, habits)) || family === 'numbered') inner.set(family, line);
    }
  });
}

export function markStatements(lines: Line[], title: string, notes = false): void {
  const sections = runsOf(lines, isHeading);
  const opening = sections.flatMap(([, first, ...rest]) =>
    first && (first.bullet ?? first.number) ? [first, ...rest.filter(({ bullet, number }) => (bullet ?? number) && bullet?.parent === first.bullet?.parent)] : [],
  );
  const filled = sections.filter((section) => section.length > 1);
  const parting = lines.filter(
    ({ look, role }, index) => look.ruled && !role && !announces(lines[index - 1]),
  ).length;
  const habits = {
    sentenceLists: share(opening, isSentence) >= 0.6,
    longSections:
      share(filled, (section) => section.filter(({ kind }) => kind === 'paragraph').length >= 4) >= 0.5,
    ruled: parting >= Math.max(2, filled.length / 2, lengthOf(lines) / CROWDED / 2),
    styledLeads:
      share(
        lines.filter(({ styled, meaning }) => styled && !meaning),
        ({ bullet }) => !bullet,
      ) > 0.6,
    corrects: hasCue('corrections', title),
    length: lengthOf(lines),
    notes,
  };
  for (const section of sections)
    if (!section[0]?.chosen || section[0].role !== 'subject') markSection(section, habits);
}
