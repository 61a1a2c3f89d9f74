/** Which heading stands under which: by outline number, by level or size, and otherwise by which came first. */
import { hasCue } from '../languages/index.ts';
import { words } from '../prose.ts';
import { isLarge, standsOut } from './kinds.ts';
import type { Line } from './line.ts';

/** The levels below the six of marked headings. */
const [LARGE, PLAIN, LABEL, CELL] = [7, 8, 9, 10];

/** "Judge rulings:" says where the rulings under it come from, and is not their subject. */
export function isLabel({ text, node }: Line): boolean {
  const isCaption = node.type === 'paragraph' && text.endsWith(':') && words(text).length <= 5;
  return isCaption && (hasCue('collection', text) || /\w notes:$/i.test(text));
}

function levelOf(line: Line): number {
  const { node, look, bullet, containers } = line;
  if (node.type === 'heading') return node.depth;
  if (isLabel(line)) return LABEL;
  if (isLarge(line)) return LARGE - (look.size ?? 0) / 1000;
  return line.inRow ? CELL : PLAIN + (bullet ? containers.length / 100 : 0);
}

/** 2 for "4.1", 1 for "4.0", and 0 for a line with no outline number. */
export function outlineDepth({ reference = '' }: Line): number {
  return /^\d+\.\d/.test(reference) ? reference.replace(/\.0$/, '').split('.').length : 0;
}

/** `adjoins`: nothing stands between the two. */
export function isUnder(line: Line, upper: Line, adjoins = false): boolean {
  const [level, above] = [levelOf(line), levelOf(upper)];
  if (adjoins && (line.node.data?.fold || (line.role === 'question' && upper.node.type !== 'heading')))
    return true;
  if (outlineDepth(line) && outlineDepth(upper)) return outlineDepth(line) > outlineDepth(upper);
  // Two headings in a row are a section and its first subject, unless the file itself ranks them.
  if (adjoins && line.node.type !== 'heading' && !outlineDepth(line) && !line.bullet) return true;
  if (level !== above) return level > above;
  const outshines = standsOut(line) && !standsOut(upper) && !upper.number && !adjoins;
  return line.node.type !== 'heading' && level < LABEL && line.kind !== upper.kind && !outshines;
}
