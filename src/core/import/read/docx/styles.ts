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

/** The style that a `pStyle` or `rStyle` names, and those that it is based on. */
export type Lineage = (reference: Xml | undefined, ofParagraph?: boolean) => Xml[];

export function lineages(part: Xml | undefined): Lineage {
  const styles = byId(all(part, 'style'), 'styleId');
  const normal = all(part).find(
    (style) => attribute(style, 'type') === 'paragraph' && attribute(style, 'default'),
  );
  const from = (style: Xml | undefined, left: number): Xml[] =>
    style && left > 0 ? [style, ...from(styles.get(attribute(find(style, 'basedOn'))), left - 1)] : [];
  return (reference, ofParagraph) =>
    from(styles.get(attribute(reference)) ?? (ofParagraph ? normal : undefined), LONGEST_LINEAGE);
}

export function runCss(layers: Layers): string {
  const value = (name: string): string | undefined => attribute(property(layers, name));
  const struck = isOn(layers, 'strike') || isOn(layers, 'dstrike');
  const css = [
    isOn(layers, 'b') && 'font-weight:bold',
    isOn(layers, 'i') && 'font-style:italic',
    `text-decoration:${isOn(layers, 'u') ? 'underline' : ''} ${struck ? 'line-through' : ''}`,
    value('sz') && `font-size:${Number(value('sz')) / 2}pt`,
    value('color') && `color:#${value('color')}`,
    value('vertAlign') && `vertical-align:${value('vertAlign')?.replace('script', '')}`,
  ];
  return css.filter(Boolean).join(';');
}

export function paragraphCss(layers: Layers): string {
  const indent = property(layers, 'ind');
  const twips = (name: string): number => Number(attribute(indent, name) ?? 0);
  const left = (twips('left') + twips('start') - twips('hanging')) / 20;
  return `white-space:pre-wrap;margin-left:${left}pt;text-align:${attribute(property(layers, 'jc')) ?? 'left'}`;
}
