/** Plain text: structure is inferred from the layout, and no character is markup. */
import type { Heading, Paragraph, PhrasingContent } from 'mdast';
import { atLine, squash } from '../tree.ts';
import type { Block, Reading } from '../types.ts';
import type { Line } from './glued.ts';
import { addItem, addRow } from './grow.ts';
import { BULLET, NUMBERED, RULE, cellsOf, logicalLines } from './lines.ts';
import { groupQuotations } from './quotations.ts';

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

function headingDepth(line: Line, next: Line | undefined): Heading['depth'] | 0 {
  if (next?.number !== line.number + 1 || !RULE.test(next.text) || line.text.length > 80) return 0;
  return next.text.startsWith('=') ? 2 : 3;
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
    const depth = headingDepth(line, next);
    // A list cannot show a number such as 2.1, so that stays in the text.
    const marker = BULLET.exec(line.text) ?? (/^\d+\.\d/.test(line.text) ? null : NUMBERED.exec(line.text));
    if (depth || !marker) levels.length = 1;
    const content = atLine(prose(line.text.slice(marker?.[0].length)), line.number);
    content.data = { look: { indent: (line.indent ?? 0) / 2, tight: previous?.number === line.number - 1 } };
    if (depth) blocks.push(atLine({ type: 'heading', depth, children: inline(line.text) }, line.number));
    else if (marker)
      addItem(levelFor(levels, line, previous), [content], marker[1] ?? marker[2], line.number);
    else blocks.push(content);
  });
  return { tree: { type: 'root', children: groupQuotations(blocks) }, leftOut: [], notices: [] };
}
