/** Small Word and PDF files, and what the importer reads in a file. */
import { strToU8, zipSync } from 'fflate';
import { readDocument } from '../../src/core/import/read/index.ts';
import { structure } from '../../src/core/import/structure/index.ts';
import { textOf } from '../../src/core/import/tree.ts';

export async function read(name, data) {
  const reading = await readDocument({ name, bytes: Buffer.from(data) }, {});
  const { drafts, leftOut, title } = structure(reading, {}, name);
  const rulings = drafts.map(({ path, question = [], blocks }) =>
    [...path.map(({ text }) => text), textOf(question), textOf(blocks)].filter(Boolean).join(' | '),
  );
  return { rulings, drafts, title, notices: reading.notices, leftOut: leftOut.map(({ text }) => text) };
}

export function zip(parts) {
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)]))),
  );
}

export const run = (text, format = '') =>
  `<w:r><w:rPr>${format}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const para = (runs, style = '') =>
  `<w:p><w:pPr>${style && `<w:pStyle w:val="${style}"/>`}</w:pPr>${runs}</w:p>`;

export function docx(body, others = {}) {
  const parts = Object.entries({ document: `<w:body>${body}</w:body>`, ...others }).map(([name, xml]) => [
    `word/${name}.xml`,
    `<w:${name} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${xml}</w:${name}>`,
  ]);
  return zip(Object.fromEntries(parts));
}

/** Each page is a list of `[text, x, y from the top, size, bold]`, or of drawing commands. */
export function pdf(pages, trailer = '') {
  const font = (name) => `<< /Type /Font /Subtype /Type1 /BaseFont /${name} /Encoding /WinAnsiEncoding >>`;
  const kids = pages.map((_, index) => `${5 + index * 2} 0 R`).join(' ');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${kids}] /MediaBox [0 0 600 800] /Resources << /Font << /R 3 0 R /B 4 0 R >> >> >>`,
    font('Helvetica'),
    font('Helvetica-Bold'),
    ...pages.flatMap((lines, index) => {
      const stream = lines
        .map((line) => {
          if (typeof line === 'string') return line;
          const [text, x, y, size = 10, bold] = line;
          return `BT /${bold ? 'B' : 'R'} ${size} Tf ${x} ${800 - y} Td (${text}) Tj ET`;
        })
        .join('\n');
      return [
        `<< /Type /Page /Parent 2 0 R /Contents ${6 + index * 2} 0 R >>`,
        `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  return pdfFile(objects, trailer);
}

/** Numbers the objects from 1, the first being the catalogue, and adds the cross-reference table and the trailer. */
export function pdfFile(objects, trailer = '') {
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, index) => {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  });
  const end = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF`;
  return Buffer.from(file + table + end, 'latin1');
}
