/** Word's formatting comes in layers: direct, then a style, then the styles that it is based on, then the defaults. */
import { all, attribute, byId, find, type Xml } from './xml.ts';

/** Elements that hold properties, the strongest first. */
export type Layers = (Xml | undefined)[];

const LONGEST_LINEAGE = 10;

export function property(layers: Layers, ...path: string[]): Xml | undefined {
  return layers.map((layer) => find(layer, ...path)).find(Boolean);
}

export function isOn(layers: Layers, name: string): boolean {
  const switched = property(layers, name);
  return switched !== undefined && !['0', 'false', 'off', 'none'].includes(attribute(switched) ?? '');
}

export class Styles {
  readonly #byId: Map<string | undefined, Xml>;
  readonly #normal: Xml | undefined;
  readonly runDefaults: Xml | undefined;

  constructor(part: Xml | undefined) {
    const styles = all(part, 'style');
    this.#byId = byId(styles, 'styleId');
    this.#normal = styles.find(
      (style) => attribute(style, 'type') === 'paragraph' && attribute(style, 'default'),
    );
    this.runDefaults = find(part, 'docDefaults', 'rPrDefault', 'rPr');
  }

  /** The style that a `pStyle` or `rStyle` names, and those that it is based on. */
  lineage(reference: Xml | undefined, ofParagraph = false): Xml[] {
    const styles: Xml[] = [];
    let style = this.#byId.get(attribute(reference)) ?? (ofParagraph ? this.#normal : undefined);
    for (
      ;
      style && styles.length < LONGEST_LINEAGE;
      style = this.#byId.get(attribute(find(style, 'basedOn')))
    )
      styles.push(style);
    return styles;
  }
}

export function runCss(layers: Layers): string {
  const value = (name: string): string | undefined => attribute(property(layers, name));
  const struck = isOn(layers, 'strike') || isOn(layers, 'dstrike');
  return [
    isOn(layers, 'b') && 'font-weight:bold',
    isOn(layers, 'i') && 'font-style:italic',
    `text-decoration:${isOn(layers, 'u') ? 'underline' : ''} ${struck ? 'line-through' : ''}`,
    value('sz') && `font-size:${Number(value('sz')) / 2}pt`,
    value('color') && `color:#${value('color')}`,
    value('vertAlign') && `vertical-align:${value('vertAlign')?.replace('script', '')}`,
  ]
    .filter(Boolean)
    .join(';');
}

export function paragraphCss(layers: Layers): string {
  const indent = property(layers, 'ind');
  const twips = (name: string): number => Number(attribute(indent, name) ?? 0);
  const left = (twips('left') + twips('start') - twips('hanging')) / 20;
  return `white-space:pre-wrap;margin-left:${left}pt;text-align:${attribute(property(layers, 'jc')) ?? 'left'}`;
}
