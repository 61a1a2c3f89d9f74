/** The paragraphs and tables of a Word document → HTML elements. A place is a paragraph's number. */
import { codePoint } from 'dingbat-to-unicode';
import type { Element } from 'hast';
import { h, type Child } from 'hastscript';
import { textIn } from '../html/elements.ts';
import { CITED_NOTE } from '../html/notes.ts';
import { equation } from './math.ts';
import { numbering } from './numbering.ts';
import { isOn, lineages, paragraphCss, property, runCss, type Layers } from './styles.ts';
import { all, attribute, byId, find, nameOf, search, type Xml } from './xml.ts';

const SIGNS: Partial<Record<string, string>> = { tab: '\t', ptab: '\t', noBreakHyphen: '-' };
/** Fonts of symbols keep them at this place in the private use area. */
const SYMBOLS = /[\uF020-\uF0FF]/g;
const UNITS_IN_PIXEL = 9525;

export const omitted = (reason: string, content: Child): Element => h('span', { dataOmit: reason }, content);
const dingbat = (font = '', code: number): string => codePoint(font, code % 0x100)?.string ?? '[symbol]';
const addressIn = (instruction = ''): string | undefined => /HYPERLINK +"([^"]+)"/.exec(instruction)?.[1];

export function bodyOf(
  main: Xml | undefined,
  part: (name: string) => Xml | undefined,
  links?: Xml,
): Element[] {
  const styles = part('styles');
  const lineage = lineages(styles);
  const runDefaults = find(styles, 'docDefaults', 'rPrDefault', 'rPr');
  const markerOf = numbering(part('numbering'), lineage);
  const addresses = new Map(all(links).map(({ attributes }) => [attributes.Id, attributes.Target]));
  const notes = new Map(
    ['footnote', 'endnote'].map((kind) => [`${kind}Reference`, byId(all(part(`${kind}s`)), 'id')]),
  );
  /** The fields that are open. Only a field's result is shown, and not its instruction. */
  const fields: { instruction: string; shown: boolean }[] = [];
  const textBoxes: Xml[] = [];
  let line = 1;
  const placed = (node: Element): Element => ({
    ...node,
    position: { start: { line, column: 1 }, end: { line, column: 1 } },
  });

  function blocks(parent: Xml | undefined): Element[] {
    return all(parent).flatMap((node) => {
      const name = nameOf(node);
      if (name === 'p') return paragraph(node);
      if (name === 'altChunk') return omitted('an embedded document, which is not read', 'Embedded document');
      return name === 'tbl' ? table(node) : blocks(node);
    });
  }

  function table(node: Xml): Element {
    const above: Element[] = [];
    const rows = search(node, 'tr').map((row) => {
      const element = placed(h('tr'));
      let column = Number(attribute(find(row, 'trPr', 'gridBefore')) ?? 0);
      if (column > 0) element.children.push(h('td', { colSpan: column }));
      for (const cell of search(row, 'tc')) {
        const [merge, origin] = [find(cell, 'tcPr', 'vMerge'), above[column]];
        const colSpan = Number(attribute(find(cell, 'tcPr', 'gridSpan')) ?? 1);
        if (merge && attribute(merge) !== 'restart' && origin) {
          origin.properties.rowSpan = Number(origin.properties.rowSpan ?? 1) + 1;
          origin.children.push(...blocks(cell));
        } else element.children.push((above[column] = h('td', { colSpan }, blocks(cell))));
        column += colSpan;
      }
      return element;
    });
    return { ...h('table', h('tbody', rows)), position: rows[0]?.position };
  }

  function paragraph(node: Xml): Element[] {
    const direct = find(node, 'pPr');
    const based = lineage(find(direct, 'pStyle'), true);
    const layers = [direct, ...based.map((style) => find(style, 'pPr'))];
    const name = attribute(find(based[0], 'name')) ?? attribute(find(direct, 'pStyle')) ?? '';
    const kind = name.toLowerCase();
    const outline =
      /^heading ?(\d)$/.exec(kind)?.[1] ?? Number(attribute(property(layers, 'outlineLvl'))) + 1;
    const rank = kind === 'title' ? 0 : Number(outline);
    const isHeading = rank <= 9;
    const marker = find(direct, 'rPr', 'del') ? undefined : markerOf(layers);
    const inherited = [...based.map((style) => find(style, 'rPr')), runDefaults];
    const content = inline(node, inherited);
    const hasText = content.some(textIn);

    // mdast holds bullets and plain numbers. Any other label stays as text.
    const isPlain =
      marker?.label === undefined || marker.label.replace(/[.):]$/, '') === String(marker.number);
    const isItem = marker && isPlain && !isHeading;
    if (!isItem && hasText && marker?.label) {
      const mark = [find(direct, 'rPr'), ...inherited];
      if (!isOn(mark, 'vanish')) content.unshift(h('span', { style: runCss(mark) }, `${marker.label} `));
    }
    const properties = {
      style: paragraphCss([direct, marker?.layer, ...layers]),
      dataStyle: kind === 'normal' ? '' : name,
      dataLevel: isItem || isHeading ? 0 : marker?.level,
      dataOmit: /^toc\b/.test(kind) ? 'a contents list or navigation' : undefined,
    };
    let block = h(isHeading ? `h${Math.min(rank + 1, 6)}` : 'p', properties, content);
    const list = { start: marker?.number, dataLevel: marker?.level };
    if (isItem) block = h(marker.label ? 'ol' : 'ul', list, h('li', block));
    else if (!marker && kind.startsWith('list bullet')) block = h('ul', h('li', block));
    else if (kind.endsWith('quote')) block = h('blockquote', block);
    const rule = (side: string): Element[] => (isOn([find(direct, 'pBdr')], side) ? [h('hr')] : []);
    const own = [...rule('top'), block, ...rule('bottom')].map(placed);
    if (hasText) line++;
    return [...own, ...textBoxes.splice(0).flatMap(blocks)];
  }

  function inline(parent: Xml, inherited: Layers): Element[] {
    return all(parent).flatMap((node) => {
      const name = nameOf(node);
      if (name === 'r') return run(node, inherited);
      if (name === 'oMath') return h('span', equation(node));
      if (name.endsWith('Pr')) return [];
      const content = inline(node, inherited);
      if (name === 'del' || name === 'moveFrom') return omitted('deleted in a tracked change', content);
      const anchor = attribute(node, 'anchor');
      const address = addresses.get(node.attributes['r:id'] ?? '') ?? addressIn(attribute(node, 'instr'));
      const href = address ?? (anchor && `#${anchor}`);
      return h(href ? 'a' : 'span', { href }, content, name === 'p' ? ' ' : '');
    });
  }

  function run(node: Xml, inherited: Layers): Element {
    const direct = find(node, 'rPr');
    const layers = [
      direct,
      ...lineage(find(direct, 'rStyle')).map((style) => find(style, 'rPr')),
      ...inherited,
    ];
    const font = attribute(property(layers, 'rFonts'), 'ascii');
    const content = all(node).flatMap((piece) => {
      followField(piece);
      return pieceOfRun(piece, font) ?? [];
    });
    if (isOn(layers, 'vanish')) return omitted('hidden text', content);
    const field = fields.at(-1);
    if (field?.shown === false) return omitted('the instruction of a field', content);
    const href = addressIn(field?.instruction);
    const cites = all(node).some((piece) => notes.has(nameOf(piece)));
    return h(href ? 'a' : 'span', { href, style: cites ? '' : runCss(layers) }, content);
  }

  function followField(piece: Xml): void {
    const [field, stage] = [fields.at(-1), attribute(piece, 'fldCharType')];
    if (stage === 'begin') fields.push({ instruction: '', shown: false });
    else if (stage === 'end') fields.pop();
    else if (field && stage) field.shown = true;
    else if (field && nameOf(piece) === 'instrText') field.instruction += piece.text;
  }

  function pieceOfRun(node: Xml, font: string | undefined): Element | string | undefined {
    const name = nameOf(node);
    if (name === 't' || name === 'delText')
      return node.text.replace(SYMBOLS, (sign) => dingbat(font, sign.charCodeAt(0)));
    if (name === 'sym') return dingbat(attribute(node, 'font'), Number(`0x${attribute(node, 'char')}`));
    if (name === 'br' || name === 'cr') return h('br');
    const note = notes.get(name)?.get(attribute(node, 'id'));
    // Taken from the list, so that a note cannot cite itself.
    if (note && notes.get(name)?.delete(attribute(node, 'id'))) return h(CITED_NOTE, inline(note, []));
    if (!['drawing', 'pict', 'object'].includes(name)) return SIGNS[name];
    const boxes = search(node, 'txbxContent');
    textBoxes.push(...boxes);
    if (boxes.length > 0) return undefined;
    const { descr, title } = search(node, 'docPr')[0]?.attributes ?? {};
    const height = Number(search(node, 'extent')[0]?.attributes.cy) / UNITS_IN_PIXEL;
    return h('img', { src: 'picture', alt: descr ?? title, height });
  }

  return blocks(main);
}
