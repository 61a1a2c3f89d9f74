/** Small PDFs, and a reader's tree as lines of text. */
import type { Nodes } from 'mdast';
import { pdfFile } from './documents.ts';

/** `[text, x, y from the top, size, font]`, or drawing commands. */
export type Mark = string | [string, number, number, number?, string?];

const FONTS = {
  R: 'Helvetica',
  B: 'Helvetica-Bold',
  I: 'Helvetica-Oblique',
  C: 'Courier',
};
/** A Japanese font that is not embedded, so its text can be read only through a character map. */
const JAPANESE = `/J << /Type /Font /Subtype /Type0 /BaseFont /HeiseiMin-W3 /Encoding /90ms-RKSJ-H /DescendantFonts [<<
  /Type /Font /Subtype /CIDFontType0 /BaseFont /HeiseiMin-W3 /FontDescriptor << /FontName /HeiseiMin-W3 /Flags 6 >>
  /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >> >>] >>`;

function draw(mark: Mark): string {
  if (typeof mark === 'string') return mark;
  const [text, x, y, size = 10, font = 'R'] = mark;
  return `BT /${font} ${size} Tf ${x} ${800 - y} Td (${text}) Tj ET`;
}

export function pdfOf(...pages: Mark[][]): Uint8Array {
  const fonts = Object.entries(FONTS).map(
    ([key, name]) =>
      `/${key} << /Type /Font /Subtype /Type1 /BaseFont /${name} /Encoding /WinAnsiEncoding >>`,
  );
  const kids = pages.map((_, index) => `${3 + index * 2} 0 R`).join(' ');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${kids}] /MediaBox [0 0 600 800] /Resources << /Font << ${fonts.join(' ')} ${JAPANESE} >> >> >>`,
    ...pages.flatMap((marks, index) => {
      const stream = marks.map(draw).join('\n');
      return [
        `<< /Type /Page /Parent 2 0 R /Contents ${4 + index * 2} 0 R >>`,
        `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  return new Uint8Array(pdfFile(objects));
}

const MARKS: Record<string, string> = { strong: '**', emphasis: '_', delete: '~~' };

function words(node: Nodes): string {
  if (node.type === 'break') return ' / ';
  if ('value' in node) return node.value;
  const mark = MARKS[node.type] ?? '';
  return 'children' in node ? mark + node.children.map(words).join('') + mark : '';
}

/** One string for each paragraph, heading, list item or table row, much as Markdown would have it. */
export function outline(node: Nodes): string[] {
  switch (node.type) {
    case 'root':
      return node.children.flatMap(outline);
    case 'blockquote':
      return node.children.flatMap(outline).map((line) => `> ${line}`);
    case 'list':
      return node.children.flatMap((item, index) => {
        const marker = node.ordered ? `<${Number(node.start) + index}>` : '<*>';
        return item.children.flatMap(outline).map((line, at) => `${at ? ' ' : marker} ${line}`);
      });
    case 'table':
      return node.children.map((row) => row.children.map(words).join(' | '));
    case 'heading':
      return [`${'#'.repeat(node.depth)} ${words(node)}`];
    default:
      return [node.type === 'thematicBreak' ? '---' : words(node)];
  }
}
