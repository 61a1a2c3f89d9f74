// Preact draws the view on the server. In the browser superfine does, at a fifth of the weight.
import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import { h, patch, text, type VirtualNode } from 'superfine';
import { withMemory, type Memory } from './memory.ts';

/** Superfine names events in lower case, and would drop an ARIA state that is false. */
function domProps(props: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(props)
      .filter(([name, value]) => name !== 'children' && value !== undefined)
      .map(([name, value]) =>
        name.startsWith('on')
          ? [name.toLowerCase(), value]
          : [name, name.startsWith('aria-') ? `${value}` : value],
      ),
  );
}

/** Gives a function that shows a view in `root`, changing only what differs from the view before. */
export function painter(root: Element): (view: VNode) => void {
  let node: Node | undefined;
  let shown: VNode;
  let memories = new Map<string, Memory>();
  // A handler may go on to change an input, and the box must not show the old value in between.
  const redraw = (): void => queueMicrotask(() => paint(shown));

  function paint(view: VNode): void {
    const kept = memories;
    [shown, memories] = [view, new Map()];

    // A node's place in the tree is its key, so it keeps its focus while its neighbours come and go.
    const expand = (child: ComponentChildren, key: string): VirtualNode[] => {
      if (Array.isArray(child))
        return child.flatMap((each, at) => expand(each, `${key}.${(each as VNode | null)?.key ?? at}`));
      if (child === null || child === undefined || typeof child === 'boolean') return [];
      if (typeof child !== 'object') return [{ ...text(`${child}`), key: `${key}#` }];
      const { type, props } = child as VNode;
      // Superfine loses its place among siblings if a key comes back on another tag.
      if (typeof type === 'string')
        return [h(type, { ...domProps(props), key: key + type }, expand(props.children, key))];
      const place = `${key}/${type.name}`;
      const memory = kept.get(place) ?? { redraw };
      memories.set(place, memory);
      return expand(
        withMemory(memory, () => (type as FunctionComponent)(props)),
        place,
      );
    };

    // What the server drew has no keys to match, so it is replaced.
    if (!node) root.replaceChildren((node = new Text()));
    const focused = document.activeElement as HTMLElement | null;
    for (const wanted of expand(view, '')) node = patch(node, wanted);
    // Moving a node drops its focus.
    if (focused !== document.activeElement) focused?.focus({ preventScroll: true });
  }
  return paint;
}
