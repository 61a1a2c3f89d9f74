/** Plain text: blocks are inferred from the layout, and no character is markup. */
import { endsSentence } from '../prose.ts';
import { atLine } from '../tree.ts';
import type { Block, LeftOut, Look, Reading } from '../types.ts';
import { table, toBlocks, type Row } from './blocks.ts';
import { unglue } from './glued.ts';
import { inline, vocabularyOf } from './inline.ts';
import { BULLET, groups, runsOn, toParagraphs, type Line, type Lines } from './lines.ts';
import { withoutPageBreaks } from './text-pages.ts';

const RULE = /^(?:[-=_*~#^─═][-=_*~#^─═ ]+[-=_*~#^─═]|\.{8,})$/;
const QUOTED = /^ {0,3}>[> ]*/;
const COMPARISON = /^> ?[\d=]/;
const MARKER = /^\S{1,6}[.):]\t/;
/** A letter is half an em wide. */
const EM = 2;
/** No editor wraps at more letters than this. */
const WIDEST = 135;

type TextLine = Line & { kind: 'text' | 'quote' | 'rule' | 'row' };

function toLine(raw: string, place: number, gap?: number): Line {
  const text = raw.trim();
  const left = raw.slice(0, raw.length - text.length).replaceAll('\t', '    ').length;
  const tab = text.slice(0, 80).search(/\t|(?<![\s.!?]) {3}/);
  const look: Look = tab > 0 && !MARKER.test(text) && !BULLET.test(text) ? { tab } : {};
  const right = left + text.length;
  return { place, text, runs: [{ text }], left, right, edge: Infinity, size: EM, gap, look };
}

/** Gives each line the width at which the text around it is hard-wrapped, if it is. */
function measure(lines: Line[]): void {
  const wraps = lines.map(({ text, right }, index) => {
    const { text: next = '', gap = 0 } = lines[index + 1] ?? {};
    return text.length > 25 && right <= WIDEST && gap < 2 && runsOn(text, next);
  });
  lines.forEach((line, index) => {
    const start = Math.max(0, index - 30);
    const near = lines.slice(start, index + 30).filter((_, at) => wraps[start + at]);
    const edge = Math.max(...near.map(({ right }) => right));
    if (near.length > 0 && line.right < edge * 1.25) line.edge = Math.max(edge, line.right);
    const width = near.length > 0 ? edge : 78;
    if (line.left > 8 && Math.abs(line.left + line.right - width) < 7) line.look.centred = true;
  });
}

/** Each line with the indented lines that hang under it. */
function toItems<T extends Line>(lines: T[]): [T, ...T[]][] {
  return groups(
    lines,
    ({ left, gap, look }, [first]) => left <= first.left || gap !== 0 || Boolean(look.tab),
  );
}

/** A table is two or more items that have as many tabs as each other. Rules may run between them. */
function markRows(lines: TextLine[]): void {
  const items = toItems(lines).filter(([{ kind }]) => kind !== 'rule');
  const widths = items.map(([{ text, look }]) => (look.tab ? text.split('\t').length : 1));
  widths.forEach((width, at) => {
    if (width === 1 || (widths[at - 1] !== width && widths[at + 1] !== width)) return;
    for (const line of items[at] ?? []) line.kind = 'row';
  });
}

/** The lines that hang under a row go on with its last cell. */
function toRow([{ text, place, left, right, edge }, ...rest]: Lines): Row {
  const cells = text
    .split('\t')
    .map((cell) => [{ ...toLine(cell.trim(), place), left: rest[0]?.left ?? left, right, edge }]);
  return [...cells.slice(0, -1), [...(cells.at(-1) ?? []), ...rest]];
}

/** Whether a rule underlines the last of the lines above it, and does not just part two passages. */
function underlines(rule: TextLine | undefined, above: TextLine[]): boolean {
  const { text, gap = 1, kind } = above.at(-1) as TextLine;
  if (kind !== 'text' || rule?.kind !== 'rule' || rule.gap !== 0 || text.length > 100) return false;
  const overhang = rule.text.length - text.length;
  if (endsSentence(text) && !text.endsWith('?') && overhang > 3) return false;
  return above.length === 1 || gap > 0 || Math.abs(overhang) < 4;
}

export function readText(source: string): Reading {
  const leftOut: LeftOut[] = [];
  const lines: TextLine[] = [];
  const ordinary = new Set(source.match(/(?<!\p{L})\p{Ll}+/gu));
  let gap: number | undefined;
  withoutPageBreaks(source, leftOut).forEach((raw, index) => {
    const compares = COMPARISON.test(raw ?? '') && lines.at(-1)?.kind !== 'quote';
    const text = compares ? raw : raw?.replace(QUOTED, '');
    if (!text) return void (gap = text === undefined || gap === undefined ? undefined : gap + 1);
    const kind = text !== raw ? 'quote' : RULE.test(text.trim()) ? 'rule' : 'text';
    for (const part of unglue(text, ordinary)) {
      lines.push({ ...toLine(part, index + 1, gap), kind });
      gap = 0;
    }
  });
  measure(lines);
  markRows(lines);

  const vocabulary = vocabularyOf(lines);
  const prose = (own: Line[]): Block[] => toBlocks(toParagraphs(own, EM), vocabulary);
  const isBorder = (at: number): boolean => lines[at - 1]?.kind === 'row' && lines[at + 1]?.kind === 'row';
  const kept = lines.filter(({ kind }, at) => kind !== 'rule' || !isBorder(at));
  const parts = groups(kept, (line, [first]) => line.kind !== first.kind || line.kind === 'rule');
  const underlined = parts.map((part, at) => underlines(parts[at + 1]?.[0], part));
  const children = parts.flatMap((part, at): Block[] => {
    const [{ kind, place }] = part;
    if (kind === 'rule') return underlined[at - 1] ? [] : [atLine({ type: 'thematicBreak' }, place)];
    if (kind === 'quote') return [atLine({ type: 'blockquote', children: prose(part) } as Block, place)];
    if (kind === 'row') return [table(toItems(part).map(toRow), vocabulary)];
    if (!underlined[at]) return prose(part);
    const title = part.at(-1) as Line;
    const depth = parts[at + 1]?.[0].text.startsWith('=') ? (title === lines[0] ? 1 : 2) : 3;
    const heading = atLine<Block>(
      { type: 'heading', depth, children: inline([title], vocabulary) },
      title.place,
    );
    return [...prose(part.slice(0, -1)), heading];
  });
  return { tree: { type: 'root', children }, leftOut, notices: [] };
}
