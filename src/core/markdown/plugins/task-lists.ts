import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';

export function tickOf(checked: boolean): string {
  return checked ? '☑' : '☐';
}

/** GFM draws "- [x]" as a disabled checkbox with no label. A character says the same to every reader. */
export function spellOutTasks(tree: Root): void {
  visit(tree, 'listItem', (item) => {
    const [first] = item.children;
    if (typeof item.checked !== 'boolean' || first?.type !== 'paragraph') return;
    first.children.unshift({ type: 'text', value: `${tickOf(item.checked)} ` });
    item.checked = null;
  });
}
