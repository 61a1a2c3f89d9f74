import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';

/** GFM draws "- [x]" as a disabled checkbox with no label. A character says the same to every reader. */
export function spellOutTasks(tree: Root): void {
  visit(tree, 'listItem', (item) => {
    const [first] = item.children;
    if (typeof item.checked !== 'boolean' || first?.type !== 'paragraph') return;
    first.children.unshift({ type: 'text', value: item.checked ? '☑ ' : '☐ ' });
    item.checked = null;
  });
}
