/** "Errata: Page 12, Tolls; replace …" corrects the rulebook, and is no part of the answer above it. */
import { rawText, slice, textOf } from '../tree.ts';
import type { Block, Draft } from '../types.ts';

const LABEL = /^(?:[\p{L}\p{N}]+ ){0,3}errat(?:a|um) ?: ?(?=(?:pages?|pp?\.|seite|p[aá]gina) ?\d)/iu;
const RULE_NAME = /^[^,;:]{1,20}, (\p{Lu}[^,;:.]{1,50})[;:]/u;
const POINTS_DOWN = /\b(?:below|following)\b[^.]{0,20}[.:]?$/i;

export function erratumAt(
  block: Block,
  previous: Block | undefined,
): (Pick<Draft, 'kind' | 'blocks'> & Partial<Draft>) | undefined {
  if (block.type !== 'paragraph') return undefined;
  const text = rawText(block);
  const end = LABEL.exec(text)?.[0].length;
  if (!end || (previous && POINTS_DOWN.test(textOf(previous).slice(-60)))) return undefined;
  const subject = RULE_NAME.exec(text.slice(end))?.[1];
  return {
    kind: 'bullet',
    blocks: slice(block, end),
    labels: slice(block, 0, end),
    ...(subject && { subject }),
  };
}
