/** "Errata: Page 12, Tolls; replace …" corrects the rulebook, and is no part of the answer above it. */
import { rawText, slice, textOf } from '../tree.ts';
import type { Block, Draft } from '../types.ts';

const PAGE = String.raw`(?:pages?|pp?\.|seite|p[aá]gina) ?\d`;
const LABEL = new RegExp(String.raw`^(?:[\p{L}\p{N}]+ ){0,3}errat(?:a|um) ?: ?(?=${PAGE})`, 'iu');
/** Under an errata heading, "Page 12, Tolls: …" needs no label. */
const PLACE = new RegExp(String.raw`^${PAGE}[^.:]{0,60}(?::| [-–—]) \S`, 'iu');
const HEADING = /\berrata\b/i;
const RULE_NAME = /^[^,;:]{1,20}, (\p{Lu}[^,;:.]{1,50})[;:]/u;
const POINTS_DOWN = /\b(?:below|following)\b[^.]{0,20}[.:]?$/i;

export function erratumAt(
  block: Block,
  previous: Block | undefined,
  heading: string,
): (Pick<Draft, 'kind' | 'blocks'> & Partial<Draft>) | undefined {
  if (block.type !== 'paragraph') return undefined;
  const text = rawText(block);
  const end = LABEL.exec(text)?.[0].length ?? 0;
  const listed = HEADING.test(heading) && PLACE.test(text);
  if (!(end || listed) || (previous && POINTS_DOWN.test(textOf(previous).slice(-60)))) return undefined;
  const subject = RULE_NAME.exec(text.slice(end))?.[1];
  return {
    kind: 'bullet',
    blocks: slice(block, end),
    ...(end > 0 && { labels: slice(block, 0, end) }),
    ...(subject && { subject }),
  };
}
