/** The trees in which editors store text (Portable Text, Slate, Lexical, ProseMirror, Contentful) → HTML. */
import { escapeHtml, textOfData, type Data } from './data.ts';
import { isNamed, wordsOf } from './names.ts';

/** Each tag, with the words for it in a node's type or marks. The first that fits a type wins. */
const TAGS = Object.entries({
  li: ['item', 'listitem'],
  ol: ['ordered', 'numbered'],
  ul: ['list'],
  span: ['link', 'hyperlink'],
  br: ['break', 'linebreak'],
});
const MARKS = Object.entries({
  del: ['strike', 'strikethrough'],
  strong: ['strong', 'bold'],
  em: ['em', 'italic'],
});

const says = (text: string, words: string[]): boolean => wordsOf(text).some((word) => words.includes(word));
const typeOf = (node: Map<string, Data>): string => textOfData(node.get('type') ?? node.get('nodeType'));

function leaf(node: Map<string, Data>, text: string): string {
  const listed = node.get('marks')?.value;
  const marks = [
    ...[...node.keys()].filter((key) => node.get(key)?.value === 'true'),
    ...(Array.isArray(listed) ? listed : []).map(({ value }) =>
      value instanceof Map ? typeOf(value) : value,
    ),
  ].join(' ');
  return MARKS.reduce((html, [tag, mark]) => (says(marks, mark) ? `<${tag}>${html}</${tag}>` : html), text);
}

function htmlOf({ value: node }: Data, isTop: boolean): string | undefined {
  if (!(node instanceof Map)) return undefined;
  const isRecord = [...node.keys()].some(
    (key) =>
      key !== 'data' && isNamed(key, 'name', 'title', 'subject', 'question', 'answer', 'ruling', 'date'),
  );
  if (isRecord) return undefined;
  const own = node.get('text') ?? node.get('value');
  const children = (node.get('children') ?? node.get('content'))?.value;
  const tag = TAGS.find(([, type]) => says(typeOf(node), type))?.[0] ?? (node.has('listItem') ? 'li' : 'div');
  if (Array.isArray(children) && !own) {
    const parts = children.map((child) => htmlOf(child, false));
    return parts.includes(undefined) ? undefined : `<${tag}>${parts.join('')}</${tag}>`;
  }
  if (isTop || children) return undefined;
  if (typeof own?.value === 'string') {
    const html = leaf(node, escapeHtml(own.value));
    return ['', 'text'].includes(typeOf(node)) ? html : `<${tag}>${html}</${tag}>`;
  }
  return typeOf(node) && !node.has('content') ? `<${tag}></${tag}>`.replace('</br>', '') : undefined;
}

/** Undefined unless the data is such a tree, or a list of its paragraphs. */
export function richText(data: Data): string | undefined {
  const blocks = Array.isArray(data.value) ? data.value : [data];
  const isListOfTexts = blocks.some(({ value }) => value instanceof Map && typeOf(value).startsWith('doc'));
  const parts = isListOfTexts && blocks.length > 1 ? [] : blocks.map((block) => htmlOf(block, true));
  return parts.length === 0 || parts.includes(undefined) ? undefined : parts.join('');
}
