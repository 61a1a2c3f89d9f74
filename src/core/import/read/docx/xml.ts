import { XmlElement } from '@rgrove/parse-xml';

export type Xml = XmlElement;

/** An element's name without its namespace prefix. */
export const nameOf = (node: Xml): string => node.name.slice(node.name.indexOf(':') + 1);

export function all(node: Xml | undefined, name?: string): Xml[] {
  const children = node?.children.filter((child) => child instanceof XmlElement) ?? [];
  return name ? children.filter((child) => nameOf(child) === name) : children;
}

export function find(node: Xml | undefined, ...path: string[]): Xml | undefined {
  return path.reduce((parent, name) => all(parent, name)[0], node);
}

/** The outermost elements of a name, at any depth. */
export function search(node: Xml | undefined, name: string): Xml[] {
  return all(node).flatMap((child) => (nameOf(child) === name ? child : search(child, name)));
}

export function attribute(node: Xml | undefined, name = 'val'): string | undefined {
  return node?.attributes[`${node.name.slice(0, node.name.indexOf(':'))}:${name}`];
}

export function byId(nodes: Xml[], id: string): Map<string | undefined, Xml> {
  return new Map(nodes.map((node) => [attribute(node, id), node]));
}
