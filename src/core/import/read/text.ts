/** Plain text: blocks are inferred from the layout, and no character is markup. */
import { endsSentence } from '../prose.ts';
import { atLine } from '../tree.ts';
import type { Block, LeftOut, Look, Reading } from '../types.ts';
import { tableRow, toBlocks } from './blocks.ts';
import { unglue } from './glued.ts';
import { inline, vocabularyOf } from './inline.ts';
import { BULLET, groups, runsOn, toParagraphs, type Line } from './lines.ts';
import { withoutPageBreaks } from './text-pages.ts';

const RULE = /^[-=_*~#─═][-=_*~#─═ ]+[-=_*~#─═]$/;
const QUOTED = /^ {0,3}>[> ]*/;
const COMPARISON = /^> ?[\d=]/;
const MARKER = /^\S{1,6}[.):]\t/;
/** A letter is half an em wide. */
const EM = 2;
/** No editor wraps at more letters than this. */
const WIDEST = 135;

type Kind = 'text' | 'quote' | 'rule' | 'row';

function toLine(raw: string, place: number, gap?: number): Line {
  const text = raw.trim();
  const left = raw.slice(0, raw.length - text.length).replaceAll('\t', '    ').length;
  const tab = text.slice(0, 80).search(/\t|(?<![\s.!?]) {3}/);
  const look: Look = tab > 0 && !MARKER.test(text) && !BULLET.test(text) ? { tab } : {};
  return {
    place,
    text,
    runs: [{ text }],
    left,
    right: left + text.length,
    edge: Infinity,
    size: EM,
    gap,
    look,
  };
}

/** Gives each line the width at which the text around it is hard-wrapped, if it is. */
function measure(lines: Line[]): void {
  const wraps = lines.map(
    (line, index) =>
      line.text.length > 25 &&
      line.right <= WIDEST &&
      (lines[index + 1]?.gap ?? 0) < 2 &&
      runsOn(line.text, lines[index + 1]?.text ?? ''),
  );
  lines.forEach((line, index) => {
    const start = Math.max(0, index - 30);
    const near = lines.slice(start, index + 30).filter((_, at) => wraps[start + at]);
    const edge = Math.max(...near.map(({ right }) => right));
    if (near.length > 0 && line.right < edge * 1.25) line.edge = Math.max(edge, line.right);
    const width = near.length > 0 ? edge : 78;
    if (line.left > 8 && Math.abs(line.left + line.right - width) < 7) line.look.centred = true;
  });
}

export function readText(source: string): Reading {
  const leftOut: LeftOut[] = [];
  const lines: (Line & { kind: Kind })[] = [];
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
  const cellCounts = lines.map(({ text, look }) => (look.tab ? text.split('\t').length : 1));
  lines.forEach((line, index) => {
    const count = cellCounts[index] ?? 1;
    if (count > 1 && [cellCounts[index - 1], cellCounts[index + 1]].includes(count)) line.kind = 'row';
  });

  const vocabulary = vocabularyOf(lines);
  const prose = (own: Line[]): Block[] => toBlocks(toParagraphs(own, EM), vocabulary);
  const parts = groups(lines, (line, [first]) => line.kind !== first.kind || line.kind === 'rule');
  const isUnderline = ([line]: Line[] = [], above: Line[] = []): boolean => {
    const { text = '', gap: space = 1 } = above.at(-1) ?? {};
    const named =
      text.length <= 100 &&
      !(endsSentence(text) && !text.endsWith('?') && (line?.text.length ?? 0) > text.length + 3);
    return (
      line?.gap === 0 &&
      named &&
      (above.length === 1 || space > 0 || Math.abs(line.text.length - text.length) < 4)
    );
  };
  const underlined = parts.map(
    ([{ kind }], at) =>
      kind === 'text' && parts[at + 1]?.[0].kind === 'rule' && isUnderline(parts[at + 1], parts[at]),
  );
  const children = parts.flatMap((part, at): Block[] => {
    const [{ kind, place }] = part;
    if (kind === 'rule') return underlined[at - 1] ? [] : [atLine({ type: 'thematicBreak' }, place)];
    if (kind === 'quote') return [atLine({ type: 'blockquote', children: prose(part) } as Block, place)];
    if (kind === 'row') {
      const rows = part.map((line) =>
        tableRow(
          line.text.split('\t').map((cell) => inline([toLine(cell.trim(), place)], vocabulary)),
          line.place,
        ),
      );
      return [atLine({ type: 'table', children: rows }, place)];
    }
    if (!underlined[at]) return prose(part);
    const title = part.at(-1) as Line;
    const depth = parts[at + 1]?.[0].text.startsWith('=') ? (title === lines[0] ? 1 : 2) : 3;
    return [
      ...prose(part.slice(0, -1)),
      atLine({ type: 'heading', depth, children: inline([title], vocabulary) }, title.place),
    ];
  });
  return { tree: { type: 'root', children }, leftOut, notices: [] };
}
