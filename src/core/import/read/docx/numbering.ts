/** Word stores no list numbers: it counts paragraphs as it shows them, and so does this. */
import { numeral } from '../html/lists.ts';
import { property, type Layers, type Lineage } from './styles.ts';
import { all, attribute, byId, find, type Xml } from './xml.ts';

export interface Marker {
  level: number;
  /** As shown, such as "2.1" or "a)". A bullet has none. */
  label?: string;
  number: number;
  /** The paragraph properties that the level brings. */
  layer: Xml | undefined;
}

export function numbering(part: Xml | undefined, lineage: Lineage): (layers: Layers) => Marker | undefined {
  const lists = byId(all(part, 'num'), 'numId');
  const definitions = byId(all(part, 'abstractNum'), 'abstractNumId');
  const definitionOf = (id: Xml | undefined): Xml | undefined =>
    definitions.get(attribute(find(lists.get(attribute(id)), 'abstractNumId')));
  // Lists that share a definition share its count, unless one overrides the start.
  const counts = new Map<Xml, number[]>();
  const started = new Set<Xml>();

  return (layers) => {
    const id = property(layers, 'numPr', 'numId');
    const link = lineage(find(definitionOf(id), 'numStyleLink'));
    const definition = definitionOf(property(link, 'pPr', 'numPr', 'numId') ?? id);
    if (!definition) return undefined;
    const level = Math.min(Math.abs(Number(attribute(property(layers, 'numPr', 'ilvl')))) || 0, 8);
    const overrides = byId(all(lists.get(attribute(id)), 'lvlOverride'), 'ilvl');
    const levels = byId(all(definition, 'lvl'), 'ilvl');
    const setting = (at: number, name: string): Xml | undefined =>
      property([find(overrides.get(String(at)), 'lvl'), levels.get(String(at))], name);
    const restart = (at: number): Xml | undefined => find(overrides.get(String(at)), 'startOverride');
    const start = (at: number): number => Number(attribute(restart(at) ?? setting(at, 'start')) ?? 1);

    const [before, override] = [counts.get(definition) ?? [], restart(level)];
    const count = Array.from({ length: level + 1 }, (_, at) => before[at] ?? start(at));
    const continues = before[level] !== undefined && (!override || started.has(override));
    const number = (count[level] = continues ? (before[level] ?? 0) + 1 : start(level));
    counts.set(definition, count);
    if (override) started.add(override);

    const marker = { level, number, layer: setting(level, 'pPr') };
    const format = (at: number): string => attribute(setting(at, 'numFmt')) ?? '';
    if (format(level) === 'bullet') return marker;
    const template = attribute(setting(level, 'lvlText')) ?? `%${level + 1}.`;
    const shown = (at: number): string =>
      format(at) === 'none' ? '' : numeral(count[at] ?? 1, setting(level, 'isLgl') ? 'decimal' : format(at));
    return { ...marker, label: template.replace(/%(\d)/g, (_, place: string) => shown(Number(place) - 1)) };
  };
}
