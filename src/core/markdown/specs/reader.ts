import type { Nodes } from 'mdast';
import { visit } from 'unist-util-visit';
import type { Option } from '../../widgets/index.ts';
import { ELEMENTS } from '../allow-list.ts';
import { attributesOf, isElement, lineOf, type MdxElement } from '../elements.ts';
import { plainText } from '../outline.ts';
import type { BodyFault } from '../parse.ts';
import { slugify } from '../../slug.ts';

const LONGEST_TEXT = 500;
const LONGEST_VALUE = 32;
const LOST_AS_TEXT = /^(link|linkReference|wikiLink|image|footnoteReference|delete|list|table)$/;

/** An element goes by its name, since MDX makes a block of one that is alone in its paragraph. */
function isLostAsText(node: Nodes): boolean {
  return isElement(node) ? !ELEMENTS.get(node.name ?? '')?.inline : LOST_AS_TEXT.test(node.type);
}

/** Reads one no-code component, and gathers every fault in it. */
export class ComponentReader {
  readonly faults: BodyFault[] = [];
  readonly attributes: Readonly<Record<string, string>>;
  private readonly element: MdxElement;

  constructor(element: MdxElement) {
    this.element = element;
    const given = Object.entries(attributesOf(element)).filter(([name, text]) => {
      const fits = text.trim() !== '' && text.length <= LONGEST_TEXT;
      if (!fits) this.refuse(name, 'is empty or too long', `Give it 1 to ${LONGEST_TEXT} characters.`);
      return fits;
    });
    this.attributes = Object.fromEntries(given.map(([name, text]) => [name, text.trim()]));
  }

  /** `cause` carries on from the component's name. */
  fault(cause: string, hint: string, at: Pick<Nodes, 'position'> = this.element): undefined {
    this.faults.push({ line: lineOf(at), cause: `<${this.element.name}> ${cause}.`, hint });
  }

  /** A fault on the line of the attribute `name`. */
  refuse(name: string, cause: string, hint: string): undefined {
    const at = this.element.attributes.find((each) => 'name' in each && each.name === name);
    this.fault(`has a "${name}" that ${cause}`, hint, at);
  }

  number(name: string, min: number, max: number): number | undefined {
    const text = this.attributes[name];
    if (text === undefined) return undefined;
    if (/^[-+]?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    return this.refuse(name, `cannot be "${text}"`, `Give a whole number from ${min} to ${max}.`);
  }

  /** The one table or list inside the component. */
  content<Type extends 'table' | 'list'>(type: Type): Extract<Nodes, { type: Type }> | undefined {
    const children: Nodes[] = this.element.children;
    const found = children.find((child): child is Extract<Nodes, { type: Type }> => child.type === type);
    const stray = children.find((child) => child !== found);
    const hint = `Put one Markdown ${type} between its tags, with a blank line on each side, and other text outside them.`;
    if (!found) this.fault(`holds no ${type}`, hint);
    else if (stray) this.fault(`holds more than its ${type}`, hint, stray);
    return found;
  }

  /** A cell's or an item's words. Whatever would be lost with the markup is refused. */
  text(node: Nodes): string {
    visit(node, (inner) => {
      if (!isLostAsText(inner)) return;
      const hint =
        'Move links, pictures, footnotes, struck-out words, components and inner lists outside it.';
      this.fault('can show only plain words', hint, inner);
    });
    const text = plainText(node).replace(/\s+/g, ' ').trim();
    if (text.length > LONGEST_TEXT)
      this.fault('has a text that is too long', `Keep it to ${LONGEST_TEXT} characters.`, node);
    return text;
  }
}

/** Names each entry in the address by its words, so that a link survives a change of order. */
export function withValues<Entry extends { label: string }>(entries: readonly Entry[]): (Entry & Option)[] {
  const taken = new Set<string>();
  return entries.map((entry) => {
    const stem = slugify([...entry.label].slice(0, LONGEST_VALUE).join('')) || 'item';
    let value = stem;
    for (let count = 2; taken.has(value); count++) value = `${stem}-${count}`;
    taken.add(value);
    return { ...entry, value };
  });
}
