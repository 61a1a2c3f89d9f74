/** Splits prose that quotes a rule, asks, argues and then says "Ruling: …", perhaps several times. */
import { lineOf } from '../../../model/mdx/elements.ts';
import { hasHidden } from '../hidden.ts';
import { ANSWER_MARKER, RULING_MARKER } from '../markers.ts';
import { words } from '../prose.ts';
import { textOf } from '../tree.ts';
import type { Block, Draft, Heading } from '../types.ts';
import { leadingName } from './definitions.ts';

export function isMarkedRuling(block: Block): boolean {
  return (
    block.type === 'paragraph' && RULING_MARKER.test(textOf(block)) && !ANSWER_MARKER.test(textOf(block))
  );
}

/** Where the next case begins, between one ruling and the next: at its quotation or its question. */
function caseStart(blocks: Block[], after: number, ruling: number): number {
  const between = blocks.slice(after + 1, ruling);
  const found = between.findIndex((block) => block.type === 'blockquote' || textOf(block).includes('?'));
  if (found < 0) return ruling;
  const leadIn = between[found - 1];
  return after + 1 + (leadIn && textOf(leadIn).endsWith(':') ? found - 1 : found);
}

/** The name of the last rule quoted: a short label before the quotation, or its opening words. */
function quotedName(blocks: Block[]): string | undefined {
  const index = blocks.findLastIndex((block) => block.type === 'blockquote');
  const [before, quote] = [blocks[index - 1], blocks[index]];
  if (quote?.type !== 'blockquote') return undefined;
  const label = before ? /(?:^|[.:] )([^.:]+):$/.exec(textOf(before))?.[1] : undefined;
  if (label && words(label).length <= 3) return label;
  return quote.children[0] && leadingName(quote.children[0])?.name;
}

export function splitArgument(path: Heading[], blocks: Block[]): Draft[] {
  const rulings = blocks.flatMap((block, index) => (isMarkedRuling(block) ? [index] : []));
  const starts = rulings.map((ruling, index) =>
    index === 0 ? 0 : caseStart(blocks, rulings[index - 1] ?? 0, ruling),
  );
  const heading = path.at(-1)?.text.toLowerCase() ?? '';
  return starts.map((start, index) => {
    const own = blocks.slice(start, starts[index + 1]);
    const name = starts.length > 1 && !own.some(hasHidden) ? quotedName(own) : undefined;
    const subject = name && heading.includes(name.toLowerCase()) ? name : undefined;
    return {
      kind: 'section',
      line: own[0] ? lineOf(own[0]) : 1,
      path,
      blocks: own,
      ...(subject && { subject }),
    };
  });
}
