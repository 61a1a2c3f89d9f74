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
import { BLOCKS, classesOf, descendants, elementsIn, is, LISTS, NEVER_SHOWN, textIn } from './elements.ts';
import { addItem, blocksAt, numeral } from './lists.ts';
import { CITED_NOTE } from './notes.ts';
import { BREAK, paragraphOf, WRAP, type Run } from './paragraph.ts';
import { iconName, mathText } from './symbols.ts';
import { isLayout, tableOf } from './tables.ts';

const MEDIA = ['svg', 'iframe', 'object', 'embed', 'video', 'audio', 'canvas', 'select', 'textarea'];
/** Google Docs sends every link through this address, and gives a list's level in a class. */
const REDIRECT = 'https://www.google.com/url?';
const LEVEL_CLASS = /\blst-kix_\w+-(\d)/;

/** What would be lost or exposed if only the text were read. */
const isMarkedText = (node: Element): boolean =>
  is(node, ['s', 'strike', 'del', 'span']) ||
  ['dataOmit', 'dataSpoiler'].some((mark) => mark in node.properties);

export function blocksOf(page: Root, sheet: Sheet, leftOut: LeftOut[]): Block[] {
  /** Where the next block goes, and the text of the paragraph that is being gathered. */
  let blocks: Block[] = [];
  let runs: Run[] = [];

  function report({ line }: Style, reason: string, text: string): void {
    if (text) leftOut.push({ line, reason, text });
  }

  function endParagraph(): void {
    const paragraph = paragraphOf(runs);
    if (paragraph) blocks.push(paragraph);
    runs = [];
  }

  /** Reads nodes as blocks of their own, or adds them to `into`. */
  function read(nodes: Nodes[], style: Style, into: Block[] = []): Block[] {
    const outer = blocks;
    blocks = into;
    addAll(nodes, style);
    endParagraph();
    blocks = outer;
    return into;
  }

  function addAll(nodes: Nodes[], style: Style): void {
    const onlyChild = nodes.filter((node) => is(node)).length === 1;
    for (const node of nodes) {
      const line = node.position?.start.line ?? style.line;
      if (node.type === 'element') addElement(node, style, onlyChild);
      else if (node.type === 'comment' && /^[^[]*\p{L}/u.test(node.value))
        report({ ...style, line }, 'a comment that readers never see', squash(node.value));
      else if (node.type === 'text') {
        const text = cleanText(node.value);
        const blankLines = text.slice(0, text.length - text.trimStart().length).split('\n').length - 1;
        const spaced = text.replace(style.keepsTabs ? /[ \n]+/g : /\s+/g, ' ');
        const repeats = spaced === ' ' && runs.at(-1)?.text === ' ';
        if (text && !repeats) runs.push({ text: spaced, style: { ...style, line: line + blankLines } });
      }
    }
  }

  function addElement(node: Element, outer: Style, onlyChild: boolean): void {
    const { tagName, properties, children } = node;
    if (is(node, NEVER_SHOWN)) return;
    const style = styleOf(node, sheet(node), outer, onlyChild);
    if (properties.dataOmit) return report(style, String(properties.dataOmit), textIn(node));
    if (!is(node, BLOCKS)) return addInline(node, style);
    endParagraph();
    if (tagName === 'li' && style.list) return addListItem(node, style, style.list);
    const level = properties.dataLevel ?? LEVEL_CLASS.exec(classesOf(node).join(' '))?.[1];
    const into = blocksAt(blocks, Number(level));
    const next = Number.parseInt(String(properties.start ?? 1)) || 0;
    if (is(node, LISTS)) style.list = { blocks: into, ordered: tagName === 'ol', next };
    const own = ownBlocks(node, { ...style, list: undefined });
    if (own) for (const block of own) into.push(block);
    else read(children, style, into);
  }

  function addInline(node: Element, style: Style): void {
    const { tagName, properties } = node;
    const [src, href] = [String(properties.src ?? ''), String(properties.href ?? '')];
    const last = runs.findLast(({ text }) => text !== ' ');
    const icon = iconName(node, last !== undefined);
    const add = (text: string, more?: Partial<Run>): void => void runs.push({ text, style, ...more });
    if (icon && tagName === 'i') style.italic = false;
    if (tagName === 'br' && 'dataWrap' in properties) add(WRAP);
    else if (tagName === 'br' && last?.text === BREAK) endParagraph();
    else if (tagName === 'br') add(BREAK);
    else if (icon) add(/^\[|^\p{Extended_Pictographic}/u.test(icon) ? icon : `[${icon}]`);
    else if (tagName === 'math') add(mathText(node));
    else if (tagName === 'img') {
      const url = src.startsWith('data:') ? 'picture' : src;
      add('', { image: { type: 'image', url, alt: String(properties.alt ?? '') } });
    } else if (is(node, MEDIA)) report(style, 'embedded media or a form', textIn(node) || src);
    else if (is(node, ['q', CITED_NOTE]) && textIn(node)) {
      add(tagName === 'q' ? '“' : ' (', { opens: true });
      addAll(node.children, style);
      add(tagName === 'q' ? '”' : ')', { closes: true });
    } else {
      const address = (href.startsWith(REDIRECT) && new URL(href).searchParams.get('q')) || href;
      if (/^(?:https?:\/\/|mailto:|#)/i.test(address)) style.href = address;
      else if (tagName === 'a') report(style, 'the address of a link that would not work here', address);
      addAll(node.children, style);
    }
  }

  function addListItem(item: Element, style: Style, list: NonNullable<Style['list']>): void {
    const number = Number(item.properties.value) || list.next;
    list.next = number + 1;
    const label = numeral(number, style.numerals ?? '');
    const content = read(item.children, { ...style, list: undefined });
    const [first] = content;
    if (!first) return;
    if (list.ordered && label !== String(number)) {
      if (first.type === 'paragraph' || first.type === 'heading')
        first.children.unshift({ type: 'text', value: `${label}. ` });
      for (const block of content) list.blocks.push(block);
    } else {
      addItem(list.blocks, content, list.ordered ? number : null, style.line);
      // Whatever stands beside the items, such as a nested list, is shown as part of the item before it.
      blocks = content;
    }
  }

  /** The blocks of an element that is more than a box around its content. */
  function ownBlocks(node: Element, style: Style): Block[] | undefined {
    const { tagName, children } = node;
    if (tagName === 'hr') return [atLine({ type: 'thematicBreak' }, style.line)];
    if (tagName === 'details') return folded(node, style);
    if (tagName === 'pre' && !descendants(node).some(isMarkedText)) return preformatted(node, style);
    if (tagName === 'blockquote') {
      const quoted = read(children, style);
      return quoted.length > 0 ? [atLine({ type: 'blockquote', children: quoted as [] }, style.line)] : [];
    }
    if (tagName !== 'table' || isLayout(node)) return undefined;
    const table = tableOf(node, style.line, (cell) => read([cell], style));
    return [...read(elementsIn(node, ['caption']), style), ...(table.children.length > 0 ? [table] : [])];
  }

  function folded(details: Element, style: Style): Block[] {
    const [summary] = elementsIn(details, ['summary']);
    const [label, ...more] = read(summary ? [summary] : [], style);
    const children = label?.type === 'paragraph' || label?.type === 'heading' ? label.children : [];
    const spoiler = style.spoiler || /spoil/i.test(classesOf(details).join());
    const content = details.children.filter((child) => child !== summary);
    return [
      atLine({ type: 'heading', depth: 6, children, data: { fold: true } }, style.line),
      ...read(content, { ...style, spoiler }, more),
      atLine({ type: 'thematicBreak', data: { unfolds: true } }, style.line),
    ];
  }

  function preformatted(pre: Element, style: Style): Block[] {
    const value = cleanText(toText(pre)).trimEnd();
    if (descendants(pre, ['code']).length > 0)
      return [atLine({ type: 'code', value, ...(style.spoiler && { data: { spoiler: true } }) }, style.line)];
    // Old pages keep a whole plain-text FAQ in <pre>.
    const { tree, leftOut: dropped } = readText(value);
    for (const { reason, text } of dropped) report(style, reason, text);
    visit(tree, (node) => {
      if (node.position) Object.assign(node, atLine(node, node.position.start.line + style.line - 1));
    });
    for (const block of tree.children) markLeaves(block, style.spoiler);
    return tree.children;
  }

  return read(page.children, { line: 1, indent: 0 });
}
