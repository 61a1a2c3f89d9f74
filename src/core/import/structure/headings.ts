/** Finds the lines that name what comes under them, marked as headings or not, and how they rank. */
import { hasHidden } from '../hidden.ts';
import { hasCue, isCue } from '../languages/index.ts';
import { endsSentence, isQuestion, isTitleCase, words } from '../prose.ts';
import { contains } from '../tree.ts';
import { isCourtesy } from './courtesies.ts';
import { isName, standsOut } from './kinds.ts';
import { give, isHeading, share, type Line } from './line.ts';

/** "Judge rulings:" says where the rulings under it come from, and is not their subject. */
export function isLabel({ text, node }: Line): boolean {
  return node.type === 'paragraph' && text.endsWith(':') && words(text).length <= 5 && hasCue('collection', text);
}

/** The line after it finishes what it says. */
export function announces(line: Line | undefined): boolean {
  if (!line || isHeading(line)) return false;
  const bare = line.meaning !== undefined && line.end >= line.text.length;
  return bare || /[:：–-]$/.test(line.text) || (line.role === 'question' && isQuestion(line.text));
}

/** Whether a phrase in plain type stands where a heading would: after one thing, and over another. */
function standsOver(line: Line, previous: Line | undefined, next: Line): boolean {
  const { text, bullet } = line;
  if (bullet && !line.number) return next.containers.length > line.containers.length && !text.endsWith(':');
  if (bullet?.parent === next.bullet?.parent && bullet) return false;
  if (line.containers.length > Number(bullet !== undefined) || (contains(line.node, 'link') && !line.number)) return false;
  if (isCourtesy(text) || (previous && isCourtesy(previous.text)) || hasHidden(line.node)) return false;
  if (line.reference || line.look.ruled || isLabel(line)) return true;
  if (next.role === 'question') return !previous || isHeading(previous) || endsSentence(previous.text) || isTitleCase(text) || previous.containers.length > 0;
  if (text.endsWith(':') && !line.number && !isTitleCase(text)) return false;
  const alike = (other: Line | undefined): boolean => other?.kind === line.kind && !isHeading(other);
  return !alike(previous) && !alike(next) && !/^\p{Ll}/u.test(next.text);
}

/** "Errata" or "Notes" labels a part of a card's entry, but after an answer or over a list it opens a section. */
function opensSection(line: Line, lines: Line[], index: number): boolean {
  if (line.end < line.text.length || line.meaning === 'question' || line.meaning === 'answer') return false;
  const above = lines.slice(Math.max(0, index - 8), index);
  if (line.node.type === 'heading') {
    const { depth } = line.node;
    const parent = lines.findLast((other, at) => at < index && other.node.type === 'heading' && !other.meaning);
    return hasCue('collection', line.text) || parent?.node.type !== 'heading' ? !above.some(({ meaning }) => meaning === 'old') : parent.node.depth >= depth && line.meaning !== 'old' && line.meaning !== 'new' && line.meaning !== 'decision';
  }
  const [next] = lines.slice(index + 1, index + 2);
  const collects = isCue('collection', line.text) && !above.slice(-3).some(({ meaning }) => meaning === 'old');
  return collects && (standsOut(line) || above.some(({ role }) => role === 'question') || !!(next?.bullet ?? next?.reference));
}

export function markHeadings(lines: Line[]): void {
  const candidates: Line[] = [];
  lines.forEach((line, index) => {
    const [previous, next] = [lines[index - 1], lines[index + 1]];
    if (line.role) return;
    if (line.meaning && line.meaning !== 'addendum') {
      const inEntry = line.node.type === 'heading' && line.end < line.text.length && line.meaning !== 'answer' && line.meaning !== 'example';
      if (inEntry || opensSection(line, lines, index)) give(line, 'section', 0.8);
    } else if (line.node.type === 'heading') give(line, 'section', 0.95);
    else if (!next || !(isName(line) || isLabel(line))) return;
    else if (announces(previous) && !line.reference && !line.kind.includes('large') && (previous?.role === 'question' || !standsOut(line) || next.role !== 'question')) return;
    else if (standsOut(line) && !line.kind.includes('italic')) {
      const listed = line.bullet && !line.number && next.containers.length <= line.containers.length && next.bullet;
      if (!listed) give(line, 'section', 0.85);
    } else {
      candidates.push(line);
      if (standsOver(line, previous, next)) give(line, 'section', 0.7);
    }
  });
  // A stat block is all short lines. Where few of a kind stand as headings do, only those over a question are.
  const next = new Map(lines.map((line, index) => [line, lines[index + 1]]));
  for (const own of Map.groupBy(candidates, ({ kind }) => kind).values()) {
    const fitting = share(own, isHeading);
    for (const line of own.filter(isHeading)) {
      const sure = next.get(line)?.role === 'question' || line.reference || line.bullet || isLabel(line);
      if (fitting < 0.3 && !sure) line.role = undefined;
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
  const stacked = closed === open.length - 1 && open[closed] === previous && line.node.type !== 'heading' && !depth && !line.bullet;
  return closed < 0 || stacked ? open.length : closed;
}
