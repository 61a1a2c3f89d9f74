/** Lifts questions and headings out of lists, quotes, tables and shared paragraphs, so that each is a block. */
import type { List, Paragraph, Table } from 'mdast';
import { ANSWER_MARKER, INLINE_MARKER, NEW_COLUMN, OLD_COLUMN, QUESTION_MARKER } from '../markers.ts';
import { isQuestion, sentences } from '../prose.ts';
import { contains, from, rawText, slice, textOf } from '../tree.ts';
import type { Block } from '../types.ts';
import { impliedDepth } from './implied-headings.ts';
import { questionAt, YES_OR_NO } from './questions.ts';

/** Where each question starts in "Can I? No. May I? Yes.", a FAQ that has lost its line breaks. */
function runOnQuestions(text: string): number[] {
  if (text.split('? ', 3).length < 3) return [];
  const all = sentences(text);
  let end = 0;
  const starts = all.flatMap((sentence, index) => {
    const start = text.indexOf(sentence, end);
    end = start + sentence.length;
    const answered = isQuestion(sentence) && YES_OR_NO.test(all[index + 1] ?? '');
    return answered && !isQuestion(all[index - 1] ?? '') ? [start] : [];
  });
  return starts[0] === 0 && !QUESTION_MARKER.test(text) && !ANSWER_MARKER.test(text) ? starts : [];
}

function splitParagraph(block: Paragraph): Paragraph[] {
  const text = rawText(block);
  const cuts = new Set([0, ...runOnQuestions(text)]);
  for (const { index } of text.matchAll(/\n/g)) {
    const line = text.slice(index + 1, index + 700).trimStart();
    if (QUESTION_MARKER.test(line) || ANSWER_MARKER.test(line)) cuts.add(index);
  }
  if (QUESTION_MARKER.test(text) || text.includes('?')) {
    for (const { index } of text.matchAll(INLINE_MARKER)) cuts.add(index);
  }
  let offset = 0;
  for (const child of block.children) {
    const own = rawText(child);
    if (child.type === 'strong' && text[offset - 1] === '\n' && isQuestion(own)) cuts.add(offset);
    offset += own.length;
  }
  const starts = [...cuts].sort((a, b) => a - b);
  return starts.flatMap((start, index) => slice(block, start, starts[index + 1]));
}

function liftList(list: List): Block[] {
  const lifted: Block[] = [];
  let kept: List | undefined;
  list.children.forEach((item, index) => {
    const [first] = item.children;
    const style = first && questionAt(first)?.style;
    const next = list.children[index + 1];
    const alternates =
      next !== undefined && !isQuestion(textOf(next)) && isQuestion(textOf(list.children.slice(0, 1)));
    const answered =
      item.children.length > 1 || list.children.length === 1 || alternates || !isQuestion(textOf(item));
    const opens = style === 'bare' ? answered : style !== undefined;
    if (
      opens ||
      contains(item, 'heading') ||
      (first && ANSWER_MARKER.test(textOf(first)) && !/^.[.)]/.test(textOf(first)))
    ) {
      kept = undefined;
      lifted.push(...flatten(item.children.map((child) => from(list, child))));
    } else if (kept) kept.children.push(item);
    else {
      kept = from(item, {
        ...list,
        start: list.ordered ? (list.start ?? 1) + index : null,
        children: [item],
      });
      lifted.push(kept);
    }
  });
  return lifted;
}

/** A table of "Card, Old, New" has one erratum in each row. */
function liftErrata({ children: [header, ...rows] }: Table): Block[] | undefined {
  const names = header?.children.map((cell) => textOf(cell)) ?? [];
  const compares = [OLD_COLUMN, NEW_COLUMN].every(
    (column) => names.findIndex((name) => column.test(name)) > 0,
  );
  if (!compares || rows.length === 0) return undefined;
  const named = /^(?:card|name|rule|page|item|unit)?$/i.test(names[0] ?? '') ? '' : `${names[0]} `;
  return rows.flatMap((row) =>
    row.children.map(({ children }, column) =>
      from<Block>(
        row,
        column === 0
          ? { type: 'heading', depth: 6, children: [{ type: 'text', value: named }, ...children] }
          : {
              type: 'paragraph',
              children: [{ type: 'text', value: `${names[column] ?? ''}: ` }, ...children],
            },
      ),
    ),
  );
}

function liftTable(table: Table): Block[] {
  const [header, ...rows] = table.children;
  const [left = '', right = '', ...others] = header?.children.map((cell) => `${textOf(cell)}:`) ?? [];
  if (!QUESTION_MARKER.test(left) || !ANSWER_MARKER.test(right) || others.length > 0)
    return liftErrata(table) ?? [table];
  return rows.flatMap((row) =>
    row.children.map((cell, column) =>
      from<Paragraph>(row, {
        type: 'paragraph',
        children: [{ type: 'text', value: column ? 'A: ' : 'Q: ' }, ...cell.children],
      }),
    ),
  );
}

export function flatten(blocks: Block[]): Block[] {
  return blocks.flatMap((block, index): Block[] => {
    if (block.type === 'list') return liftList(block);
    if (block.type === 'table') return liftTable(block);
    if (block.type === 'blockquote') {
      const [first] = block.children;
      const style = first && questionAt(first)?.style;
      const lifts = style === 'marked' || style === 'bold' || ANSWER_MARKER.test(textOf(block));
      return lifts ? flatten(block.children) : [block];
    }
    if (block.type !== 'paragraph') return [block];
    const depth = impliedDepth(blocks, index);
    return depth
      ? [from(block, { type: 'heading', depth, children: block.children })]
      : splitParagraph(block);
  });
}
