/** What a reader gives, in a form that is short enough to write in a test. */
import { readDocument } from '../../src/core/import/read/index.ts';

const MARKS = { strong: '**', emphasis: '_', delete: '~~', inlineCode: '`', code: '```' };

function written(node) {
  const parts = node.children?.map(written) ?? [node.value];
  const text = parts.join('');
  if (node.data?.spoiler) return `||${text}||`;
  if (node.type in MARKS) return MARKS[node.type] + text + MARKS[node.type];
  const forms = {
    heading: `${node.data?.fold ? '▸' : '#'.repeat(node.depth)} ${text}`,
    list: `{${parts.map((item, index) => `${node.ordered ? `${node.start + index}.` : '-'} ${item}`).join(' ')}}`,
    listItem: parts.join(' '),
    blockquote: `> ${parts.join(' ')}`,
    table: parts.join(' // '),
    tableRow: parts.join(' | '),
    link: `<${text} → ${node.url}>`,
    image: `!${node.alt}`,
    break: '⏎',
    thematicBreak: node.data?.unfolds ? '◂' : '---',
  };
  return forms[node.type] ?? text;
}

export async function outline(name, data, steering) {
  const { tree, leftOut, ...rest } = await readDocument({ name, bytes: Buffer.from(data) }, steering);
  return {
    ...rest,
    blocks: tree.children.map(written),
    looks: tree.children.map((block) => block.data?.look),
    lines: tree.children.map((block) => block.position.start.line),
    leftOut: leftOut.map(({ text }) => text),
  };
}
