/** Plain text: structure is inferred from the layout, and no character is markup. */
import type { Heading, Paragraph, PhrasingContent } from 'mdast';
import { isCourtesy, precedesSignature } from '../courtesy.ts';
import { ANSWER_MARKER, DOCUMENT_NAME, PART_LABEL, QUESTION_MARKER } from '../markers.ts';
import { endsSentence, isQuestion, isTitleCase, words } from '../prose.ts';
import { atLine, squash } from '../tree.ts';
import type { Block, Reading } from '../types.ts';
import type { Line } from './glued.ts';
import { addItem, addRow } from './grow.ts';
import { BULLET, NUMBERED, RULE, cellsOf, logicalLines } from './lines.ts';
import { groupQuotations } from './quotations.ts';

const DATELINE = /^(?:last )?(?:updated|revised|version)\b.*\d/i;

function inline(text: string): PhrasingContent[] {
  return squash(text)
    .split(/(https?:\/\/[^\s<>]*[^\s<>.,;:!?)”’"'])/)
    .map((value, index): PhrasingContent => {
      const node = { type: 'text', value } as const;
      return index % 2 ? { type: 'link', url: value, children: [node] } : node;
    })
    .filter((node) => node.type !== 'text' || node.value);
}

function prose(text: string): Paragraph {
  return { type: 'paragraph', children: inline(text) };
}

function isName(text: string, mostWords: number): boolean {
  if (QUESTION_MARKER.test(text) || ANSWER_MARKER.test(text) || PART_LABEL.test(text)) return false;
  return /^[\p{Lu}\p{Lo}]/u.test(text) && words(text).length <= mostWords && !/:\/\/|[,;]$/.test(text);
}

/** The depth of the heading that a line is, or 0. Depth 1 is the document's title. */
function headingDepth(line: Line, previous: Line | undefined, next: Line | undefined): Heading['depth'] | 0 {
  const { text } = line;
  if (line.heading) return 4;
  if (!next || isQuestion(text) || BULLET.test(text)) return 0;
  const adjoins = next.number === line.number + 1;
  const name = text.replace(NUMBERED, '');
  // "Notes" or "Errata" may label a part of one ruling, but not when it is underlined as a section is.
  const outranksPart = next.text.startsWith('=') ? PART_LABEL.test(name) : /^errata:?$/i.test(name);
  if (adjoins && RULE.test(next.text) && (isName(name, 12) || outranksPart)) {
    if (!endsSentence(text)) return next.text.startsWith('=') ? (previous ? 2 : 1) : 3;
  }
  if (!previous) {
    const standsApart = next.number - line.number > 2 || (DOCUMENT_NAME.test(text) && !endsSentence(text));
    if (standsApart && isName(text, 15)) return 1;
  }
  // What directly follows a question or a lead-in completes it.
  if (previous && (isQuestion(previous.text) || PART_LABEL.test(previous.text))) return 0;
  if (isCourtesy(text) || precedesSignature(previous?.text ?? '') || DATELINE.test(text)) return 0;
  if (NUMBERED.test(text)) {
    const alone = !NUMBERED.test(next.text) && !NUMBERED.test(previous?.text ?? '');
    const outline =
      /^\d+\.\d/.test(text) || /^\d+\.\d/.test(next.text) || /^\d+\.\d/.test(previous?.text ?? '');
    const named = isName(name, 12) && !endsSentence(text);
    if (!named || !(alone || outline || isQuestion(next.text))) return 0;
    return /^\d+\.\d/.test(text) ? 4 : 3;
  }
  if (!isName(text, 8) || /: ./.test(text)) return 0;
  if (/\p{Lu}{3}/u.test(text) && text === text.toUpperCase() && !endsSentence(text)) return 2;
  if (endsSentence(text)) return isTitleCase(text) && BULLET.test(next.text) ? 4 : 0;
  if (text.endsWith(':')) return isTitleCase(text) ? 4 : 0;
  return previous?.text.endsWith(':') && !NUMBERED.test(previous.text) ? 0 : 4;
}

/** The bullets that are open, outermost first, with the blocks that a bullet at each indent joins. */
type Levels = { indent: number; blocks: Block[] }[];

/** A bullet nests when it is indented directly under another. */
function levelFor(levels: Levels, line: Line, previous: Line | undefined): Block[] {
  const indent = line.indent ?? 0;
  while (levels.length > 1 && indent < (levels.at(-1)?.indent ?? 0)) levels.pop();
  const blocks = levels.at(-1)?.blocks ?? [];
  const last = blocks.at(-1);
  const item = last?.type === 'list' ? last.children.at(-1) : undefined;
  if (
    !item ||
    previous?.number !== line.number - 1 ||
    indent <= (previous.indent ?? 0) + 1 ||
    levels.length > 8
  )
    return blocks;
  levels.push({ indent, blocks: item.children });
  return item.children;
}

export function readText(source: string): Reading {
  const lines = logicalLines(source).filter((line) => line.text);
  const blocks: Block[] = [];
  const levels: Levels = [{ indent: 0, blocks }];
  lines.forEach((line, index) => {
    if (RULE.test(line.text)) return;
    const [previous, next] = [lines[index - 1], lines[index + 1]];
    const cells = cellsOf(line.text);
    if (
      cells.length > 1 &&
      [previous, next].some((row) => row && cellsOf(row.text).length === cells.length)
    ) {
      levels.length = 1;
      return addRow(blocks, cells.map(inline), line.number);
    }
    const depth = headingDepth(line, previous, next);
    // A list cannot show a number such as 2.1, so that stays in the text.
    const marker = BULLET.exec(line.text) ?? (/^\d+\.\d/.test(line.text) ? null : NUMBERED.exec(line.text));
    if (depth || !marker) levels.length = 1;
    const content = atLine(prose(line.text.slice(marker?.[0].length)), line.number);
    if (depth) blocks.push(atLine({ type: 'heading', depth, children: inline(line.text) }, line.number));
    else if (marker)
      addItem(levelFor(levels, line, previous), [content], marker[1] ?? marker[2], line.number);
    else blocks.push(content);
  });
  return { tree: { type: 'root', children: groupQuotations(blocks) }, leftOut: [], notices: [] };
}
