import type { Nodes, Root } from 'mdast';
import { didYouMean } from '../suggest.ts';
import { ELEMENTS, MARKDOWN_NODES, type ElementRule } from './allow-list.ts';
import { holdsOnlyElements, isElement, lineOf, type MdxElement } from './elements.ts';
import type { BodyFault } from './parse.ts';
import { imageTarget, linkTarget } from './targets.ts';

type Complaint = [cause: string, hint: string];

/**
 * Everything in the body of the ruling `id` that is not plain data. MDX runs code at build time and clubs
 * take entries from strangers, so only what the allow-list names gets through.
 */
export function guard(tree: Root, id: string): BodyFault[] {
  const faults: BodyFault[] = [];
  const inspect = (node: Nodes, parent?: Nodes): void => {
    for (const [cause, hint] of complaints(node, parent, id))
      faults.push({ line: lineOf(node), cause, hint });
    if ('children' in node) for (const child of node.children) inspect(child, node);
  };
  inspect(tree);
  return faults;
}

function complaints(node: Nodes, parent: Nodes | undefined, id: string): Complaint[] {
  if (isElement(node)) return elementComplaints(node, parent);
  switch (node.type) {
    case 'mdxjsEsm':
      return [['Entries cannot import or export code.', 'Remove the line, or reword it if it is prose.']];
    case 'mdxFlowExpression':
    case 'mdxTextExpression':
      return [
        ['Entries cannot hold an expression in braces.', 'Write \\{ for a brace that is meant as text.'],
      ];
    case 'wikiLink':
      return parent?.type === 'link' || parent?.type === 'linkReference'
        ? [
            [
              'A wiki link cannot stand inside another link.',
              'Write \\[\\[ for brackets that are meant as text.',
            ],
          ]
        : [];
    case 'imageReference':
      return [['A picture must name its file in place.', 'Write it as ![what it shows](file.png).']];
    case 'link':
    case 'definition':
    case 'image': {
      const target = (node.type === 'image' ? imageTarget : linkTarget)(node.url, id);
      return target.kind === 'refused' ? [[target.cause, target.hint]] : [];
    }
    default:
      return MARKDOWN_NODES.has(node.type)
        ? []
        : [[`Entries cannot hold raw ${node.type}.`, 'Use Markdown.']];
  }
}

function elementComplaints(element: MdxElement, parent: Nodes | undefined): Complaint[] {
  const name = element.name ?? '';
  const rule = ELEMENTS.get(name);
  if (!rule) {
    const hint = didYouMean(name, ELEMENTS.keys(), 'Write \\< for a "<" that is meant as text.');
    return [[`Unknown element <${name}>.`, hint]];
  }
  const found = attributeComplaints(element, rule);
  if (rule.empty && element.children.length > 0) {
    found.push([`<${name}> takes no content.`, `Write it as one tag that ends in "/>".`]);
  }
  if (!rule.inline && element.type === 'mdxJsxTextElement' && !holdsOnlyElements(parent)) {
    found.push([
      `<${name}> cannot stand inside a sentence.`,
      'Put it on lines of its own, after a blank line.',
    ]);
  }
  return found;
}

function attributeComplaints(
  element: MdxElement,
  { required = [], optional = [] }: ElementRule,
): Complaint[] {
  const tag = `<${element.name}>`;
  const known = [...required, ...optional];
  const given = new Set<string>();
  const found = element.attributes.flatMap((attribute): Complaint[] => {
    if (attribute.type !== 'mdxJsxAttribute') {
      return [[`${tag} cannot take an expression in braces.`, 'Write each attribute as name="text".']];
    }
    const { name, value } = attribute;
    if (given.has(name)) return [[`${tag} has "${name}" twice.`, 'Keep one of the two.']];
    given.add(name);
    if (!known.includes(name)) return [[`${tag} has no attribute "${name}".`, didYouMean(name, known)]];
    return typeof value === 'string'
      ? []
      : [[`"${name}" of ${tag} must be plain text.`, `Write ${name}="text".`]];
  });
  const missing = required.filter((name) => !given.has(name));
  return [...found, ...missing.map((name): Complaint => [`${tag} needs "${name}".`, `Add ${name}="…".`])];
}
