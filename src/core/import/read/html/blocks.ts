/** HTML elements → the common tree. Every markup format is read through here. */
import type { Element, Nodes, Root } from 'hast';
import { toText } from 'hast-util-to-text';
import { visit } from 'unist-util-visit';
import { markLeaves } from '../../hidden.ts';
import { atLine, squash } from '../../tree.ts';
import type { Block, LeftOut } from '../../types.ts';
import { cleanText } from '../clean-text.ts';
import { readText } from '../text.ts';
import { styleOf, type Sheet, type Style } from './css.ts';
import { BLOCK, classesOf, descendants, elementsIn, NEVER_SHOWN, textIn } from './elements.ts';
import { addItem, blocksAt, numeral } from './lists.ts';
import { CITED_NOTE } from './notes.ts';
import { BREAK, paragraphOf, WRAP, type Run } from './paragraph.ts';
import { formula, iconName } from './symbols.ts';
import { isLayout, tableOf } from './tables.ts';

const LIST = /^(?:[uo]l|dir|menu)$/;
const MEDIA = /^(?:svg|iframe|object|embed|video|audio|canvas|select|textarea)$/;
const ROLES = ['dt', 'dd', 'button'];
/** An export's class for one combination of looks, such as `c12`. The looks say more than the name. */
const GENERATED_CLASS = /^[a-z]{1,3}\d+$/i;
const REDIRECT =
  /^https?:\/\/(?:www\.google\.\w+\/url|l\.facebook\.com\/l\.php|[\w.]+\.safelinks\.[\w.]+\/)\?/;
const LIST_TYPES: Partial<Record<string, string>> = {
  'lower-alpha': 'a',
  'lower-latin': 'a',
  'upper-alpha': 'A',
  'upper-latin': 'A',
  'lower-roman': 'i',
  'upper-roman': 'I',
};

function unwrapped(address: string): string {
  const query = REDIRECT.test(address) ? URL.parse(address)?.searchParams : undefined;
  return query?.get('q') ?? query?.get('u') ?? query?.get('url') ?? address;
}

/** The author's name for a block. One with none has that of a wrapper which holds nothing else. */
function nameOf(node: Element, outer: string | undefined, onlyChild: boolean): string | undefined {
  if (ROLES.includes(node.tagName)) return node.tagName;
  if (outer && ROLES.includes(outer)) return outer;
  const own =
    node.properties.dataStyle ??
    classesOf(node)
      .filter((name) => !GENERATED_CLASS.test(name))
      .join(' ');
  return String(own) || (onlyChild ? outer : undefined);
}

/** The blocks of one container, as they are gathered. */
class Flow {
  readonly blocks: Block[] = [];
  #runs: Run[] = [];
  readonly #sheet: Sheet;
  readonly #leftOut: LeftOut[];

  constructor(sheet: Sheet, leftOut: LeftOut[]) {
    this.#sheet = sheet;
    this.#leftOut = leftOut;
  }

  /** Reads nodes as blocks of their own. A `marker` opens the first. */
  read(nodes: Nodes[], style: Style, marker = ''): Block[] {
    const flow = new Flow(this.#sheet, this.#leftOut);
    flow.#addAll(nodes, style);
    flow.#endParagraph();
    const [first] = flow.blocks;
    if (marker && (first?.type === 'paragraph' || first?.type === 'heading'))
      first.children.unshift({ type: 'text', value: marker });
    return flow.blocks;
  }

  #report({ line }: Style, reason: string, text: string): void {
    if (text) this.#leftOut.push({ line, reason, text });
  }

  #endParagraph(): void {
    const paragraph = paragraphOf(this.#runs);
    if (paragraph) this.blocks.push(paragraph);
    this.#runs = [];
  }

  #addAll(nodes: Nodes[], style: Style): void {
    const onlyChild = nodes.filter(({ type }) => type === 'element').length === 1;
    for (const node of nodes) {
      const line = node.position?.start.line ?? style.line;
      if (node.type === 'element') this.#addElement(node, style, onlyChild);
      else if (node.type === 'comment' && /^[^[]*\p{L}/u.test(node.value))
        this.#report({ ...style, line }, 'a comment that readers never see', squash(node.value));
      else if (node.type === 'text') {
        const text = cleanText(node.value);
        const blankLines = text.slice(0, text.length - text.trimStart().length).split('\n').length - 1;
        const spaced = text.replace(style.keepsTabs ? /[ \n]+/g : /\s+/g, ' ');
        const repeats = spaced === ' ' && this.#runs.at(-1)?.text === ' ';
        if (text && !repeats) this.#runs.push({ text: spaced, style: { ...style, line: line + blankLines } });
      }
    }
  }

  #addElement(node: Element, outer: Style, onlyChild: boolean): void {
    const { tagName, properties } = node;
    if (NEVER_SHOWN.test(tagName)) return;
    const style = styleOf(node, this.#sheet(node), outer);
    if (properties.dataOmit) return this.#report(style, String(properties.dataOmit), textIn(node));
    if (properties.ariaExpanded !== undefined) style.name = 'button';
    if (!BLOCK.test(tagName)) return this.#addInline(node, style);
    this.#endParagraph();
    style.name = nameOf(node, style.name, onlyChild);
    const level = Number(
      properties.dataLevel ?? /\blst-kix_\w+-(\d)/.exec(classesOf(node).join(' '))?.[1] ?? 0,
    );
    const blocks = blocksAt(this.blocks, level);
    if (LIST.test(tagName)) this.#addList(node, style, blocks);
    else for (const block of this.#blocksOf(node, style)) blocks.push(block);
  }

  #addInline(node: Element, style: Style): void {
    const { tagName, properties } = node;
    const last = this.#runs.findLast(({ text }) => text !== ' ');
    const icon = iconName(node, last !== undefined);
    const add = (text: string): void => void this.#runs.push({ text, style });
    if (icon && tagName === 'i') style.italic = false;
    if (tagName === 'br' && 'dataWrap' in properties) add(WRAP);
    else if (tagName === 'br' && last?.text === BREAK) this.#endParagraph();
    else if (tagName === 'br') add(BREAK);
    else if (icon) add(/^\[|^\p{Extended_Pictographic}/u.test(icon) ? icon : `[${icon}]`);
    else if (tagName === 'math') add(formula(node));
    else if (tagName === 'q' || tagName === CITED_NOTE) this.#addEnclosed(node, style);
    else if (tagName === 'img') {
      const url = String(properties.src ?? '').replace(/^data:[^]*/, 'picture');
      this.#runs.push({ text: '', style, image: { type: 'image', url, alt: String(properties.alt ?? '') } });
    } else if (MEDIA.test(tagName))
      this.#report(style, 'embedded media or a form', textIn(node) || String(properties.src ?? ''));
    else {
      const address = tagName === 'a' ? unwrapped(String(properties.href ?? '')) : '';
      if (/^(?:https?:\/\/|mailto:|#)/i.test(address)) style.href = address;
      else this.#report(style, 'the address of a link that would not work here', address);
      this.#addAll(node.children, style);
    }
  }

  #addEnclosed(node: Element, style: Style): void {
    const [open, close] = node.tagName === 'q' ? ['“', '”'] : [' (', ')'];
    const start = this.#runs.length;
    this.#addAll(node.children, style);
    const runs = this.#runs.splice(start);
    const words = runs.slice(
      runs.findIndex(({ text }) => text.trim()),
      runs.findLastIndex(({ text }) => text.trim()) + 1,
    );
    const [first, last] = [words[0], words.at(-1)];
    if (!first || !last) return;
    first.text = first.text.trimStart();
    last.text = last.text.trimEnd();
    for (const run of [{ text: open, style }, ...words, { text: close, style }]) this.#runs.push(run);
  }

  /** Whatever stands beside the items, such as a nested list, is shown as part of the item before it. */
  #addList(list: Element, style: Style, blocks: Block[]): void {
    const unwrap = (node: Nodes): Nodes[] =>
      node.type === 'element' &&
      !LIST.test(node.tagName) &&
      elementsIn(node, /^li$/).length > 0 &&
      node.tagName !== 'li'
        ? node.children.flatMap(unwrap)
        : [node];
    const items: Nodes[][] = [[]];
    for (const node of list.children.flatMap(unwrap)) {
      if (node.type === 'element' && node.tagName === 'li') items.push([]);
      items.at(-1)?.push(node);
    }
    for (const block of this.read(items.shift() ?? [], style)) blocks.push(block);
    const css = this.#sheet(list);
    const type =
      LIST_TYPES[css['list-style-type'] ?? css['list-style'] ?? ''] ?? String(list.properties.type ?? '1');
    const ordered = list.tagName === 'ol';
    let number = (Number.parseInt(String(list.properties.start ?? 1)) || 0) - 1;
    for (const nodes of items) {
      const item = nodes[0] as Element;
      number = Number(item.properties.value) || number + 1;
      const marker = ordered && type !== '1' ? `${numeral(number, type)}. ` : '';
      const content = this.read(nodes, style, marker);
      if (marker) for (const block of content) blocks.push(block);
      else if (content.length > 0)
        addItem(blocks, content, ordered ? number : null, item.position?.start.line ?? style.line);
    }
  }

  #blocksOf(node: Element, style: Style): Block[] {
    const { tagName, children } = node;
    const placed = (block: Block): Block => atLine(block, style.line);
    if (tagName === 'hr') return [placed({ type: 'thematicBreak' })];
    if (tagName === 'blockquote') {
      const quoted = this.read(children, style);
      return quoted.length > 0 ? [placed({ type: 'blockquote', children: quoted as [] })] : [];
    }
    if (tagName === 'table' && !isLayout(node)) {
      const table = tableOf(node, style.line, (cell) => this.read([cell], style));
      return [
        ...this.read(elementsIn(node, /^caption$/), style),
        ...(table.children.length > 0 ? [table] : []),
      ];
    }
    if (tagName === 'pre') {
      const value = cleanText(toText(node)).trimEnd();
      // Old pages keep a whole plain-text FAQ in <pre>.
      const isCode = descendants(node, /^code$/).length > 0;
      if (!isCode && descendants(node, /^(?:s|strike|del|span)$/).length > 0)
        return this.read(children, style);
      const blocks = isCode ? [atLine<Block>({ type: 'code', value }, 1)] : this.#plainText(value, style);
      for (const block of blocks) {
        visit(
          block,
          (part) =>
            void (
              part.position && Object.assign(part, atLine(part, part.position.start.line + style.line - 1))
            ),
        );
        markLeaves(block, style.spoiler);
      }
      return blocks;
    }
    if (tagName !== 'details') return this.read(children, style);
    const [summary] = elementsIn(node, /^summary$/);
    const [label, ...more] = this.read(summary ? [summary] : [], style);
    const title = label?.type === 'paragraph' || label?.type === 'heading' ? label.children : [];
    const spoiler = style.spoiler || /spoil/i.test(classesOf(node).join());
    return [
      placed({ type: 'heading', depth: 6, children: title, data: { fold: true } }),
      ...more,
      ...this.read(
        children.filter((child) => child !== summary),
        { ...style, spoiler },
      ),
      placed({ type: 'thematicBreak', data: { unfolds: true } }),
    ];
  }

  #plainText(text: string, style: Style): Block[] {
    const { tree, leftOut } = readText(text);
    for (const item of leftOut) this.#report(style, item.reason, item.text);
    return tree.children;
  }
}

export function blocksOf(page: Root, sheet: Sheet, leftOut: LeftOut[]): Block[] {
  return new Flow(sheet, leftOut).read(page.children, { line: 1, indent: 0 });
}
