/** The tree → lines, and lines → blocks again. */
import type { List, Paragraph } from 'mdast';
import { anyOf, opensWith } from '../languages/index.ts';
import { endsSentence, isQuestion, sentences, words } from '../prose.ts';
import { from, rawText, slice, sliceAt } from '../tree.ts';
import type { Block } from '../types.ts';
import { toLine, type Container, type Line } from './line.ts';
import { openingOf } from './opening.ts';
import { linesOfTable } from './tables.ts';

const LABELS = anyOf('question', 'answer', 'old', 'new', 'decision', 'source');
/** A label in the middle of a paragraph, after a finished sentence. */
const INNER_LABEL = new RegExp(
  String.raw`(?<=[.!?;][”’"')\]]? ?)(?=${LABELS} ?\d{0,3} ?:)|(?<=\? )(?=[AR][.)] )|(?<=[\p{L})] )(?=Q: )`,
  'giu',
);
/** "** Heron **" or "=== Heron ===": bold as it is typed where there is none. */
const DECORATED = /^([*=#_~-])\1+ ?([^*=#]{1,90}?) ?\1{2,}$/;
const TYPED_BULLET = /^(?:[•◦▪■●‣·] ?|[-–*] (?=\p{L}))/u;
const PEEK = 300;

/** Where each question starts in "Can I? No. May I? Yes.", a FAQ that has lost its line breaks. */
function runOnQuestions(text: string): number[] {
  const all = text.split('? ', 3).length < 3 ? [] : sentences(text);
  let end = 0;
  const starts = all.flatMap((sentence, index) => {
    const start = text.indexOf(sentence, end);
    const next = all[index + 1] ?? '';
    end = start + sentence.length;
    const answered = isQuestion(sentence) && (opensWith('yes', next) || opensWith('no', next));
    return answered && !isQuestion(all[index - 1] ?? '') ? [start] : [];
  });
  return starts[0] === 0 && !openingOf(text, 0).meaning ? starts : [];
}

/** The line breaks that the author meant, as against those that only wrap a sentence. */
function meantBreaks(block: Paragraph, text: string): number[] {
  const [hard, styled] = [new Set<number>(), new Set<number>()];
  let offset = 0;
  for (const child of block.children) {
    if (child.type === 'break') hard.add(offset);
    if (child.type === 'strong' || child.type === 'emphasis')
      styled.add(offset - 1).add(offset + rawText(child).length);
    offset += rawText(child).length;
  }
  let start = 0;
  return [...text.matchAll(/\n/g)].flatMap(({ index }) => {
    const [before, after] = [text.slice(start, index).trim(), text.slice(index + 1, index + PEEK).trim()];
    const wholeLine = styled.has(start - 1) && styled.has(index);
    const { meaning, lead, number, reference, date } = openingOf(after.split('\n', 1)[0] ?? '', 0);
    const finished = !before || endsSentence(before) || before.endsWith(':') || isQuestion(before);
    const names = start === 0 && words(before).length <= 5 && !before.endsWith(',');
    start = index + 1;
    if (meaning === 'question' || meaning === 'answer' || (finished && number) || TYPED_BULLET.test(after))
      return [index];
    if (/^\p{Ll}/u.test(after) && !isQuestion(before)) return [];
    const opens = finished && (styled.has(index) || (lead ?? reference ?? date) !== undefined);
    const answers = isQuestion(before) && !isQuestion(text);
    return hard.has(index) || wholeLine || opens || answers || names ? [index] : [];
  });
}

function paragraphsOf(block: Paragraph): Paragraph[] {
  const text = rawText(block);
  const labels = [...text.matchAll(INNER_LABEL)].map(({ index }) => index);
  const cuts = [
    0,
    ...runOnQuestions(text),
    ...labels,
    ...(text.includes('\n') ? meantBreaks(block, text) : []),
  ];
  return sliceAt(block, cuts).map((part, index) => {
    const [whole = '', , name] = DECORATED.exec(rawText(part)) ?? [];
    const inner = name && slice(part, whole.indexOf(name), whole.indexOf(name) + name.length)[0];
    const children = inner ? [{ type: 'strong' as const, children: inner.children }] : part.children;
    const look = { ...block.data?.look, ...(index > 0 && { tight: true, ruled: false, tab: 0 }) };
    return { ...part, children, data: { look } };
  });
}

/** A converter may end a paragraph at a page's end, in the middle of a sentence. */
function rejoined(blocks: Block[]): Block[] {
  const joined: Block[] = [];
  for (const block of blocks) {
    const last = joined.at(-1);
    const broken =
      last?.type === 'paragraph' &&
      block.type === 'paragraph' &&
      /^\p{Ll}{2}/u.test(rawText(block)) &&
      /.{60}[\p{Ll},]$/u.test(rawText(last.children.at(-1) ?? last).slice(-61));
    if (broken)
      joined[joined.length - 1] = {
        ...last,
        children: [...last.children, { type: 'text', value: ' ' }, ...block.children],
      };
    else joined.push(block);
  }
  return joined;
}

export function flatten(source: Block[], containers: Container[] = [], lines: Line[] = []): Line[] {
  const blocks = rejoined(source);
  const first = lines.length;
  /** The list that paragraphs with bullets typed in front of them belong to. */
  let typed: List | undefined;
  blocks.forEach((block, index) => {
    const start = lines.length;
    const add = (node: Block): void => {
      const container = containers.at(-1);
      lines.push(toLine(node, containers, lines.length === first && container?.item ? container : undefined));
    };
    if (block.type === 'list') {
      block.children.forEach((item, place) => {
        const number = block.ordered ? (block.start ?? 1) + place : undefined;
        const children = item.children.map((child) => from(item.position ? item : block, child));
        flatten(children, [...containers, { parent: block, item, number }], lines);
      });
    } else if (block.type === 'blockquote')
      flatten(block.children, [...containers, { parent: block }], lines);
    else if (block.type === 'paragraph') {
      for (const part of paragraphsOf(block)) {
        const marker = TYPED_BULLET.exec(rawText(part))?.[0];
        const [item] = marker ? slice(part, marker.length) : [];
        if (!item) typed = void add(part);
        else {
          typed ??= { type: 'list', ordered: false, spread: false, children: [] };
          flatten(
            [{ ...item, data: part.data }],
            [...containers, { parent: typed, item: { type: 'listItem', spread: false, children: [] } }],
            lines,
          );
        }
      }
    } else if (block.type === 'table') {
      const rows = linesOfTable(block, lines.at(-1), (cell) => flatten([cell]));
      if (rows) rows.forEach((line) => lines.push(line));
      else add(block);
    } else if (block.type !== 'thematicBreak' || block.data?.unfolds) add(block);
    const [above, line] = [blocks[index - 1], lines[start]];
    if (line && above?.type === 'thematicBreak' && !above.data?.unfolds)
      line.look = { ...line.look, ruled: true };
  });
  return lines;
}

/** Puts lines back in their lists and quotations, but for those in `outside`. */
export function nest(lines: Line[], outside: ReadonlySet<Container['parent']> = new Set()): Block[] {
  const blocks: Block[] = [];
  const open: { container: Container; node: Block; children: Block[] }[] = [];
  for (const line of lines) {
    let siblings = blocks;
    const containers = line.containers.filter(({ parent }) => !outside.has(parent));
    containers.forEach((container, depth) => {
      const { parent, item, number } = container;
      if (open[depth]?.container !== container) {
        const [last] = open.splice(depth);
        const goesOn = last?.container.parent === parent;
        const node = goesOn ? last.node : ({ ...parent, start: number, children: [] } as Block);
        const own = 'children' in node ? (node.children as Block[]) : [];
        const children = item ? [] : own;
        if (item) own.push({ ...item, children } as Block);
        if (!goesOn) siblings.push(node);
        open.push({ container, node, children });
      }
      siblings = open[depth]?.children ?? siblings;
    });
    open.length = containers.length;
    siblings.push(line.node);
  }
  return blocks;
}
