/** A Word document → HTML elements → the common tree. */
import { parseXml } from '@rgrove/parse-xml';
import { h } from 'hastscript';
import { InputError } from '../../../problem.ts';
import { textOf } from '../../tree.ts';
import type { Reading } from '../../types.ts';
import { descendants } from '../html/elements.ts';
import { readElements } from '../html/index.ts';
import { damaged, empty, overLimit, USE_OCR } from '../refusals.ts';
import type { Parts } from '../zip.ts';
import { bodyOf, omitted } from './body.ts';
import { search, type Xml } from './xml.ts';

/** The whole of the XML is held in memory, many times over. */
const MAX_XML_BYTES = 40_000_000;
const BESIDE_TEXT = /^word\/(?:(comments)|header\d*|footer\d*)\.xml$/;

export function readDocx(file: string, parts: Parts): Reading {
  let size = 0;
  const parse = (name = ''): Xml | undefined => {
    const bytes = parts.get(name);
    size += bytes?.length ?? 0;
    if (size > MAX_XML_BYTES) throw overLimit(file, `${MAX_XML_BYTES / 1e6} MB of unpacked text`);
    try {
      return (bytes && parseXml(new TextDecoder().decode(bytes)).root) ?? undefined;
    } catch (fault) {
      throw fault instanceof RangeError ? fault : damaged(file);
    }
  };
  const names = [...parts.keys()];
  const main = names.find((name) => /^word\/document\d*\.xml$/.test(name));
  if (!main) throw damaged(file);
  const links = parse(`${main.replace('/', '/_rels/')}.rels`);
  const body = bodyOf(parse(main), (name) => parse(`word/${name}.xml`), links);
  const beside = names.flatMap((name) => {
    const [isBeside, isComments] = BESIDE_TEXT.exec(name) ?? [];
    const paragraphs = isBeside ? search(parse(name), 'p') : [];
    const words = paragraphs.flatMap((node) => [...search(node, 't').map((run) => run.text), ' ']);
    const text = words.join('').trim();
    return text ? omitted(isComments ? 'comments in the margin' : 'a page header or footer', text) : [];
  });
  const page = h(null, body, beside);
  const reading = readElements(page, []);
  if (textOf(reading.tree)) return { ...reading, unit: 'paragraph' };
  throw descendants(page, ['img']).length > 0
    ? new InputError(`${file} has pictures but no text.`, USE_OCR)
    : empty(file);
}
