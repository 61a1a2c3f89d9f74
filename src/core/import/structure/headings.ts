/** Finds the lines that name what comes under them, marked as headings or not, and how they rank. */
import { hasHidden } from '../hidden.ts';
import { hasCue, isCue, opensWith } from '../languages/index.ts';
import { endsSentence, isQuestion, isTitleCase, words } from '../prose.ts';
import { contains } from '../tree.ts';
import { isCourtesy } from './courtesies.ts';
import { isName, standsOut } from './kinds.ts';
import { give, isHeading, share, type Line } from './line.ts';

/** "Judge rulings:" says where the rulings under it come from, and is not their subject. */
export function isLabel({ text, node }: Line): boolean {
  return (
    node.type === 'paragraph' &&
    text.endsWith(':') &&
    words(text).length <= 5 &&
    (hasCue('collection', text) || /\w notes:$/i.test(text))
  );
}

/** The line after it finishes what it says. */
export function announces(line: Line | undefined): boolean {
  if (!line || isHeading(line)) return false;
  const bare = line.meaning !== undefined && line.end >= line.text.length;
  return (
    bare ||
    /[:：]$/.test(line.text) ||
    (/[–-]$/.test(line.text) && !isName(line)) ||
    (line.role === 'question' && isQuestion(line.text))
  );
}

/** Whether a phrase in plain type stands where a heading would: after one thing, and over another. */
function standsOver(line: Line, previous: Line | undefined, next: Line): boolean {
  const { text, bullet } = line;
  if (bullet && !line.number)
    return (
      next.containers.length > line.containers.length &&
      (next.role === 'question' || isTitleCase(text) || (words(text).length <= 3 && !text.endsWith(':')))
    );
  if (bullet?.parent === next.bullet?.parent && bullet) return false;
  if (line.containers.length > Number(bullet !== undefined) || (contains(line.node, 'link') && !line.number))
    return false;
  if (isCourtesy(text) || (previous && isCourtesy(previous.text)) || hasHidden(line.node)) return false;
  const hangs =
    text.endsWith(':') &&
    !line.look.tight &&
    (next.look.indent ?? 0) > (line.look.indent ?? 0) &&
    !next.bullet;
  if (line.reference || next.reference || line.look.ruled || hangs || isLabel(line)) return true;
  if (next.role === 'question')
    return (
      !previous ||
      isHeading(previous) ||
      endsSentence(previous.text) ||
      isTitleCase(text) ||
      previous.containers.length > 0
    );
  if (
    next.kind.startsWith('quote') ||
    opensWith('continuation', text) ||
    (text.endsWith(':') && !line.number && !isTitleCase(text) && (words(text).length > 4 || next.bullet))
  )
    return false;
  const alike = (other: Line | undefined): boolean =>
    other?.kind === line.kind && !isHeading(other) && other.text.endsWith(':') === text.endsWith(':');
  return !alike(previous) && !alike(next) && !/^\p{Ll}/u.test(next.text);
}

/** "Errata" labels a part of a card's entry, but after an answer or over a list it opens a section. */
function opensSection(line: Line, lines: Line[], index: number): boolean {
  const above = lines.slice(Math.max(0, index - 8), index);
  const next = lines[index + 1];
  if (!isCue('collection', line.text) || above.slice(-3).some(({ meaning }) => meaning === 'old'))
    return false;
  return (
    standsOut(line) || above.some(({ role }) => role === 'question') || !!(next?.bullet ?? next?.reference)
  );
}

/** Headings that the document marks. One such as "Example" names a part of the ruling above it, as do its like. */
function markReal(lines: Line[]): void {
  const headings = lines.filter(({ node }) => node.type === 'heading');
  const isPart = ({ meaning, end, text }: Line): boolean =>
    meaning !== undefined &&
    meaning !== 'addendum' &&
    (end >= text.length || meaning === 'answer' || meaning === 'example') &&
    !hasCue('collection', text);
  const partKinds = [...Map.groupBy(headings, ({ kind }) => kind)]
    .filter(([, own]) => own.length > 2 && share(own, isPart) > 0.6)
    .map(([kind]) => kind);
  const uses = Map.groupBy(headings, ({ text }) => text);
  let parent: Line | undefined;
  for (const line of headings) {
    const deeper = parent !== undefined && levelOf(line) > levelOf(parent);
    const part = isPart(line)
      ? deeper || line.meaning === 'answer' || (uses.get(line.text)?.length ?? 0) > 2
      : deeper && partKinds.includes(line.kind);
    if (!part) give((parent = line), 'section', 0.95);
  }
}

export function markHeadings(lines: Line[]): void {
  markReal(lines);
  const plain: Line[] = [];
  lines.forEach((line, index) => {
    const [previous, next] = [lines[index - 1], lines[index + 1]];
    if (line.role || line.node.type !== 'paragraph' || !next) return;
    if (line.meaning && opensSection(line, lines, index)) give(line, 'section', 0.8);
    if (!isName(line) && !isLabel(line)) return;
    const distinct = standsOut(line) && !line.kind.includes('italic');
    const overrides =
      line.reference ||
      line.kind.includes('large') ||
      (distinct && next.role === 'question' && previous?.role !== 'question');
    if (announces(previous) && !overrides) return;
    if (distinct) {
      const listed =
        line.bullet &&
        !line.number &&
        next.containers.length <= line.containers.length &&
        next.bullet &&
        (isName(next) || !line.weight);
      if (!listed) give(line, 'section', 0.85);
    } else {
      plain.push(line);
      if (standsOver(line, previous, next)) give(line, 'section', 0.7);
    }
  });
  // A stat block is all short lines, and a document with headings has no need of one or two more in plain type.
  const next = new Map(lines.map((line, index) => [line, lines[index + 1]]));
  const fewest = Math.min(3, lines.filter(isHeading).length - plain.filter(isHeading).length);
  for (const own of Map.groupBy(plain, ({ kind }) => kind).values()) {
    const found = own.filter(isHeading);
    for (const line of found.length < Math.max(fewest, own.length * 0.3) ? found : []) {
      const sure =
        next.get(line)?.role === 'question' ||
        (line.reference ?? next.get(line)?.reference) ||
        line.bullet ||
        isLabel(line);
      if (!sure) line.role = undefined;
    }
  }
}

function levelOf({ node, kind, look, bullet, containers }: Line): number {
  if (node.type === 'heading') return node.depth;
  if (kind.includes('large')) return 7 - (look.size ?? 0) / 1000;
  return kind.includes('cell') ? 10 : bullet ? 8 + containers.length / 100 : 8;
}

function outlineDepth({ reference = '' }: Line): number {
  return /^\d+\.\d/.test(reference) ? reference.replace(/\.0$/, '').split('.').length : 0;
}

/** How many of the open headings, outermost first, a new one stands under. */
export function parentsOf(line: Line, open: Line[], previous: Line | undefined): number {
  if (line.node.data?.fold && previous === open.at(-1)) return open.length;
  const level = isLabel(line) ? 9 : levelOf(line);
  const depth = outlineDepth(line);
  const closed = open.findIndex((other) => {
    const own = isLabel(other) ? 9 : levelOf(other);
    if (depth && outlineDepth(other)) return outlineDepth(other) >= depth;
    if (own !== level) return own > level;
    // Of two kinds that type does not rank, the one that came first is the higher.
    const plain = !standsOut(other) && standsOut(line) && other !== previous && !other.number;
    return line.node.type === 'heading' || other.kind === line.kind || plain || level >= 9;
  });
  // Two headings of one kind in a row are a section and its first subject.
  const stacked =
    closed === open.length - 1 &&
    open[closed] === previous &&
    line.node.type !== 'heading' &&
    !depth &&
    !line.bullet;
  return closed < 0 || stacked ? open.length : closed;
}
