/** Lines → blocks again. */
import type { Block } from '../types.ts';
import type { Container, Line } from './line.ts';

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
