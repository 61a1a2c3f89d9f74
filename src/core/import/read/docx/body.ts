/** The paragraphs and tables of a Word document → HTML elements. A place is a paragraph's number. */
import { codePoint } from 'dingbat-to-unicode';
import type { Element } from 'hast';
import { h, type Child, type Properties } from 'hastscript';
import { textIn } from '../html/elements.ts';
import { CITED_NOTE } from '../html/notes.ts';
import { mathml } from './math.ts';
import { numbering } from './numbering.ts';
import { isOn, paragraphCss, property, runCss, Styles, type Layers } from './styles.ts';
import { all, attribute, byId, find, nameOf, search, type Xml } from './xml.ts';

const SIGNS: Partial<Record<string, string>> = { tab: '\t', ptab: '\t', noBreakHyphen: '-' };
const TRACKED = 'deleted in a tracked change';
/** Fonts of symbols keep them at this place in the private use area. */
const SYMBOLS = /[\uF020-\uF0FF]/g;

export const omitted = (reason: string, ...content: Child[]): Element =>
  h('span', { dataOmit: reason }, ...content);
const dingbat = (font = '', code: number): string => codePoint(font, code % 0x100)?.string ?? '[symbol]';
const addressIn = (instruction = ''): string | undefined => /HYPERLINK +"([^"]+)"/.exec(instruction)?.[1];

export class Body {
  readonly #styles: Styles;
  readonly #marker: ReturnType<typeof numbering>;
  readonly #addresses: Map<string | undefined, string | undefined>;
  readonly #notes: Record<string, Map<string | undefined, Xml>>;
  /** The fields that are open. Only a field's result is shown, and not its instruction. */
  readonly #fields: { instruction: string; shown: boolean }[] = [];
  #textBoxes: Xml[] = [];
  #line = 1;

  constructor(part: (name: string) => Xml | undefined, links: Xml | undefined) {
    this.#styles = new Styles(part('styles'));
    this.#marker = numbering(part('numbering'), this.#styles);
    this.#addresses = new Map(all(links).map(({ attributes }) => [attributes.Id, attributes.Target]));
    this.#notes = {
      footnoteReference: byId(all(part('footnotes')), 'id'),
      endnoteReference: byId(all(part('endnotes')), 'id'),
    };
  }

  blocks(parent: Xml | undefined): Element[] {
    return all(parent).flatMap((node) => {
      if (nameOf(node) === 'p') return this.#paragraph(node);
      if (nameOf(node) === 'altChunk')
        return omitted('an embedded document, which is not read', 'Embedded document');
      return nameOf(node) === 'tbl'
        ? this.#table(node)
        : this.blocks(nameOf(node) === 'AlternateContent' ? all(node)[0] : node);
    });
  }

  #placed(node: Element): Element {
    const point = { line: this.#line, column: 1 };
    return { ...node, position: { start: point, end: point } };
  }

  #table(table: Xml): Element {
    const above: Element[] = [];
    const rows = search(table, 'tr').map((row) => {
      const placed = this.#placed(h('tr'));
      let column = Number(attribute(find(row, 'trPr', 'gridBefore')) ?? 0);
      if (column > 0) placed.children.push(h('td', { colSpan: column }));
      for (const node of search(row, 'tc')) {
        const [merge, origin] = [find(node, 'tcPr', 'vMerge'), above[column]];
        const colSpan = Number(attribute(find(node, 'tcPr', 'gridSpan')) ?? 1);
        const content = this.blocks(node);
        if (merge && attribute(merge) !== 'restart' && origin) {
          origin.properties.rowSpan = Number(origin.properties.rowSpan ?? 1) + 1;
          origin.children.push(...content);
        } else placed.children.push((above[column] = h('td', { colSpan }, content)));
        column += colSpan;
      }
      return placed;
    });
    return { ...h('table', h('tbody', rows)), position: rows[0]?.position };
  }

  #paragraph(node: Xml): Element[] {
    const direct = find(node, 'pPr');
    const lineage = this.#styles.lineage(find(direct, 'pStyle'), true);
    const layers = [direct, ...lineage.map((style) => find(style, 'pPr'))];
    const name = attribute(find(lineage[0], 'name')) ?? attribute(find(direct, 'pStyle')) ?? '';
    const outline =
      /^heading ?(\d)$/i.exec(name)?.[1] ?? Number(attribute(property(layers, 'outlineLvl'))) + 1;
    const rank = name.toLowerCase() === 'title' ? 0 : Number(outline);
    const isHeading = rank <= 9;
    const marker = find(direct, 'rPr', 'del') ? undefined : this.#marker(layers);
    const inherited = [...lineage.map((style) => find(style, 'rPr')), this.#styles.runDefaults];
    const content = this.#inline(node, inherited);
    const boxes = this.#textBoxes.splice(0);

    // mdast holds bullets and plain numbers. Any other label stays as text.
    const isItem =
      marker &&
      !isHeading &&
      (marker.label === undefined || marker.label.replace(/[.):]$/, '') === String(marker.number));
    const hasText = textIn(h('p', content)) !== '';
    const label =
      !isItem && hasText && marker?.label
        ? h('span', { style: runCss([find(direct, 'rPr'), ...inherited]) }, `${marker.label} `)
        : undefined;
    const properties: Properties = {
      style: paragraphCss([direct, marker?.layer, ...layers]),
      dataStyle: name.toLowerCase() === 'normal' ? '' : name,
      dataLevel: isItem || isHeading ? 0 : marker?.level,
      dataOmit: /^toc\b/i.test(name) ? 'a contents list or navigation' : undefined,
    };
    let block = h(isHeading ? `h${Math.min(rank + 1, 6)}` : 'p', properties, label, content);
    if (isItem)
      block = h(
        marker.label ? 'ol' : 'ul',
        { start: marker.number, dataLevel: marker.level },
        h('li', block),
      );
    else if (!marker && /^list (?:bullet|number)/i.test(name))
      block = h(name.toLowerCase().includes('bullet') ? 'ul' : 'ol', h('li', block));
    else if (name.toLowerCase().endsWith('quote')) block = h('blockquote', block);
    const rule = (side: string): Element[] => (isOn([find(direct, 'pBdr')], side) ? [h('hr')] : []);
    const blocks = [...rule('top'), block, ...rule('bottom')].map((each) => this.#placed(each));
    if (hasText) this.#line++;
    return [...blocks, ...boxes.flatMap((box) => this.blocks(box))];
  }

  #inline(parent: Xml, inherited: Layers): Element[] {
    return all(parent).flatMap((node) => {
      const name = nameOf(node);
      if (name === 'r') return this.#run(node, inherited);
      if (name === 'oMath') return h('math', mathml(node));
      if (name.endsWith('Pr') || name === 'Fallback') return [];
      const content = this.#inline(node, inherited);
      if (name === 'del' || name === 'moveFrom') return omitted(TRACKED, ...content);
      const anchor = attribute(node, 'anchor');
      const href =
        this.#addresses.get(node.attributes['r:id'] ?? '') ??
        addressIn(attribute(node, 'instr')) ??
        (anchor && `#${anchor}`);
      return h(href ? 'a' : 'span', { href }, ...content, name === 'p' ? ' ' : '');
    });
  }

  #run(run: Xml, inherited: Layers): Element {
    const direct = find(run, 'rPr');
    const layers = [
      direct,
      ...this.#styles.lineage(find(direct, 'rStyle')).map((style) => find(style, 'rPr')),
      ...inherited,
    ];
    const font = attribute(property(layers, 'rFonts'), 'ascii');
    const content = all(run).map((node) => {
      const field = this.#fields.at(-1);
      const stage = attribute(node, 'fldCharType');
      if (stage === 'begin') this.#fields.push({ instruction: '', shown: false });
      else if (stage === 'end') this.#fields.pop();
      else if (stage && field) field.shown = true;
      else if (field && nameOf(node) === 'instrText') field.instruction += node.text;
      else return this.#runContent(node, font);
      return undefined;
    });
    if (isOn(layers, 'vanish')) return omitted('hidden text', ...content);
    const field = this.#fields.at(-1);
    if (field?.shown === false) return omitted('the instruction of a field', ...content);
    const href = addressIn(field?.instruction);
    const cites = all(run).some((node) => nameOf(node) in this.#notes);
    return h(href ? 'a' : 'span', { href, style: cites ? '' : runCss(layers) }, ...content);
  }

  #runContent(node: Xml, font: string | undefined): Child {
    const name = nameOf(node);
    if (name === 't' || name === 'delText')
      return node.text.replace(SYMBOLS, (sign) => dingbat(font, sign.charCodeAt(0)));
    if (name === 'sym')
      return dingbat(attribute(node, 'font'), Number.parseInt(attribute(node, 'char') ?? '', 16));
    if (name === 'br' || name === 'cr') return h('br');
    if (name === 'AlternateContent')
      return h(
        'span',
        all(all(node)[0]).map((each) => h('span', this.#runContent(each, font))),
      );
    const notes = this.#notes[name];
    const note = notes?.get(attribute(node, 'id'));
    // Taken from the list, so that a note cannot cite itself.
    if (note && notes?.delete(attribute(node, 'id'))) return h(CITED_NOTE, ...this.#inline(note, []));
    if (!['drawing', 'pict', 'object'].includes(name)) return SIGNS[name];
    const boxes = search(node, 'txbxContent');
    this.#textBoxes.push(...boxes);
    if (boxes.length > 0) return undefined;
    const { descr, title } = search(node, 'docPr')[0]?.attributes ?? {};
    const pixels = Number(search(node, 'extent')[0]?.attributes.cy) / 9525;
    return h('img', { src: 'picture', alt: descr ?? title, height: pixels });
  }
}
