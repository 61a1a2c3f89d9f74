/** A Word document → HTML → the common tree. Places are paragraph numbers. */
import mammoth from 'mammoth';
import { visit } from 'unist-util-visit';
import { InputError } from '../../../../model/problem.ts';
import type { LeftOut, Reading } from '../../types.ts';
import { lineIn, textIn } from '../html/elements.ts';
import { parseHtml, toTree } from '../html/index.ts';
import { damaged, empty, overLimit, USE_OCR } from '../refusals.ts';
import type { Parts } from '../zip.ts';
import { inlineNotes } from './footnotes.ts';
import { styleMap } from './styles.ts';

/** The converter holds the whole of the XML in memory, many times over. */
const MAX_XML_LENGTH = 40_000_000;

function textsIn(file: string, xml: string, tag: 't' | 'delText'): string {
  const runs = xml.matchAll(new RegExp(`<w:${tag}(?: [^<>]*)?>([^<]*)|</w:p>`, 'g'));
  const escaped = [...runs].map(([, text = ' ']) => text).join('');
  return escaped.trim() && textIn(parseHtml(file, escaped));
}

/** What Word shows beside the text, and the converter drops. */
function textOutside(file: string, parts: Parts): LeftOut[] {
  const found = [...parts].flatMap(([name, xml]): LeftOut[] => {
    if (/^word\/(?:header|footer)\d*\.xml$/.test(name))
      return [{ line: 1, reason: 'a page header or footer', text: textsIn(file, xml, 't') }];
    if (name === 'word/comments.xml')
      return [{ line: 1, reason: 'comments in the margin', text: textsIn(file, xml, 't') }];
    if (!/^word\/document\d*\.xml$/.test(name) || !xml.includes('<w:delText')) return [];
    return xml
      .split('</w:p>')
      .filter((paragraph) => /<w:(?:t|delText)[ >]/.test(paragraph))
      .map((paragraph, index) => ({
        line: index + 1,
        reason: 'deleted in a tracked change',
        text: textsIn(file, paragraph, 'delText'),
      }));
  });
  return found.filter(({ text }) => text);
}

async function toHtml(file: string, buffer: Buffer, parts: Parts): Promise<string> {
  try {
    const { value } = await mammoth.convertToHtml(
      { buffer },
      {
        styleMap: styleMap(parts.get('word/styles.xml') ?? ''),
        includeEmbeddedStyleMap: false,
        externalFileAccess: false,
        convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: 'picture' })),
      },
    );
    return value.replace(/\n/g, ' ').replace(/(?<=.)(?=<(?:p|h\d|li|nav)[ >])/g, '\n');
  } catch {
    throw damaged(file);
  }
}

export async function readDocx(file: string, bytes: Buffer, parts: Parts): Promise<Reading> {
  if ([...parts.values()].reduce((sum, xml) => sum + xml.length, 0) > MAX_XML_LENGTH)
    throw overLimit(file, `${MAX_XML_LENGTH / 1e6} MB of unpacked text`);
  const html = await toHtml(file, bytes, parts);
  const page = parseHtml(file, html);
  if (!textIn(page)) {
    if (!html.includes('<img')) throw empty(file);
    throw new InputError(`${file} has pictures but no text.`, USE_OCR);
  }
  const leftOut = textOutside(file, parts);
  visit(page, 'element', (node) => {
    if (node.tagName !== 'nav') return;
    leftOut.push({ line: lineIn(node), reason: 'a contents list or navigation', text: textIn(node) });
    node.children = [];
  });
  inlineNotes(page);
  return { tree: toTree(page, leftOut), leftOut, notices: [], unit: 'paragraph' };
}
