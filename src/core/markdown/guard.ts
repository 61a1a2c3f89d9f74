import type { Nodes, Root } from 'mdast';
import words from '#words/problems';
import { didYouMean } from '../suggest.ts';
import { complaint, fill, type Complaint } from '../words/phrases.ts';
import { ELEMENTS, MARKDOWN_NODES, type ElementRule } from './allow-list.ts';
import { holdsOnlyElements, isElement, lineOf, type MdxElement } from './elements.ts';
import type { BodyFault } from './parse.ts';
import { imageTarget, linkTarget } from './targets.ts';

/**
 * Everything in the body of the ruling `id` that is not plain data. MDX runs code at build time and clubs
 * take entries from strangers, so only what the allow-list names gets through.
 */
export function guard(tree: Root, id: string): BodyFault[] {
  const faults: BodyFault[] = [];
  const inspect = (node: Nodes, parent?: Nodes): void => {
    for (const { cause, hint } of complaints(node, parent, id))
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
      return [words.body.code];
    case 'mdxFlowExpression':
    case 'mdxTextExpression':
      return [words.body.expression];
    case 'wikiLink':
      return parent?.type === 'link' || parent?.type === 'linkReference' ? [words.body.nestedLink] : [];
    case 'imageReference':
      return [words.body.pictureReference];
    case 'link':
    case 'definition':
    case 'image': {
      const target = (node.type === 'image' ? imageTarget : linkTarget)(node.url, id);
      return target.kind === 'refused' ? [target] : [];
    }
    default:
      return MARKDOWN_NODES.has(node.type) ? [] : [complaint(words.body.raw, { type: node.type })];
  }
}

function elementComplaints(element: MdxElement, parent: Nodes | undefined): Complaint[] {
  const name = element.name ?? '';
  const [tag, rule] = [`<${name}>`, ELEMENTS.get(name)];
  if (!rule) {
    const hint = didYouMean(name, ELEMENTS.keys(), words.syntax.lessThan);
    return [{ cause: fill(words.element.unknown, { tag }), hint }];
  }
  const found = attributeComplaints(element, rule);
  if (rule.empty && element.children.length > 0) found.push(complaint(words.element.notEmpty, { tag }));
  if (!rule.inline && element.type === 'mdxJsxTextElement' && !holdsOnlyElements(parent))
    found.push(complaint(words.element.inSentence, { tag }));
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
    if (attribute.type !== 'mdxJsxAttribute') return [complaint(words.element.expression, { tag })];
    const { name, value } = attribute;
    if (given.has(name)) return [complaint(words.element.twice, { tag, name })];
    given.add(name);
    if (!known.includes(name))
      return [{ cause: fill(words.element.noAttribute, { tag, name }), hint: didYouMean(name, known) }];
    return typeof value === 'string' ? [] : [complaint(words.element.notText, { tag, name })];
  });
  const missing = required.filter((name) => !given.has(name));
  return [...found, ...missing.map((name) => complaint(words.element.needs, { tag, name }))];
}
