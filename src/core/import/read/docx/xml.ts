import { XmlElement } from '@rgrove/parse-xml';

export type Xml = XmlElement;

/** An element's name without its namespace prefix. */
export const nameOf = (node: Xml): string => node.name.slice(node.name.indexOf(':') + 1);

/** The child elements. Where Word offers the same content twice, for new and old programs, the first is taken. */
export function all(node: Xml | undefined, name?: string): Xml[] {
  const children = (node?.children ?? []).filter((child) => child instanceof XmlElement);
  if (name) return children.filter((child) => nameOf(child) === name);
  return children.flatMap((child) => (nameOf(child) === 'AlternateContent' ? all(all(child)[0]) : child));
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
