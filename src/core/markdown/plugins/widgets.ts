import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import type { NoCodeSpec, WidgetRef } from '../../widgets/no-code/spec.ts';
import { isElement, type MdxElement } from '../elements.ts';
import { readNoCodeWidget } from '../specs/index.ts';

/** The attributes of `<Widget>` once the plugins have run. An entry may write only `use`. */
export interface WidgetAttributes {
  /** A coded widget's id: the name of its file. */
  use?: string;
  /** A no-code widget, as JSON. */
  spec?: string;
  prefix?: string;
}

export function namedWidget({ use = '', spec }: WidgetAttributes): WidgetRef {
  return spec ? (JSON.parse(spec) as NoCodeSpec) : use;
}

function attribute(name: keyof WidgetAttributes, value: string): MdxElement['attributes'][number] {
  return { type: 'mdxJsxAttribute', name, value };
}

/** Turns each no-code component, such as `<DicePool>`, into a `<Widget>` that carries its spec. */
export function embedSpecs(tree: Root): void {
  visit(tree, (node) => {
    const spec = isElement(node) && readNoCodeWidget(node).spec;
    if (!spec) return;
    Object.assign(node, {
      name: 'Widget',
      attributes: [attribute('spec', JSON.stringify(spec))],
      children: [],
    });
  });
}

/** A page's first widget owns the plain query parameters; later ones get a prefix. */
export function numberWidgets(tree: Root): void {
  let count = 0;
  visit(tree, (node) => {
    if (isElement(node) && node.name === 'Widget' && ++count > 1)
      node.attributes.push(attribute('prefix', `w${count}`));
  });
}
