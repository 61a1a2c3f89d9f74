/** Tells the wording that an erratum replaces from the wording that holds. */
import type { Paragraph } from 'mdast';
import { hasHidden } from '../hidden.ts';
import { SHOULD_READ } from '../languages.ts';
import { NEW_WORDING, OLD_WORDING } from '../markers.ts';
import { endsSentence, words } from '../prose.ts';
import { contains, currentText, element, paragraph, rawText, slice, textOf } from '../tree.ts';
import type { Block } from '../types.ts';
import { answerOf } from './yes-no.ts';

export interface Erratum {
  /** Every block, with the old wording in `<Old>`. */
  body: Block[];
  /** What the title and the verdict may draw on. */
  current: Block[];
}

const OLD = new RegExp(`^(?:${OLD_WORDING})(?: ?:|$)`, 'i');
const NEW = new RegExp(`^(?:${NEW_WORDING})(?: ?:|$)`, 'i');
const PLAINLY_OLD = /^(?:old|previous|former|original) (?:text|wording)/i;
const LABEL_WITHIN = new RegExp(`(?<=[.!?”"’)] |\n)(?=(?:${OLD_WORDING}|${NEW_WORDING}) ?:)`, 'gi');
const QUOTATION = '[“"„«][^“”"„«»]{1,2000}[”"“»]';
const CHANGE = new RegExp(
  String.raw`^(.{0,120}?\b(?:change|replace)\b[^“"„«]{0,60})(${QUOTATION})[,.]?\s+(?:to(?: read)?|with|by):?\s+(?=[“"„«])`,
  'is',
);
const CORRECTION = new RegExp(
  String.raw`^([^“"„«]{0,180})(${QUOTATION})[,.]?\s+(?:(?:\p{L}{1,5} ){0,2}(?:${SHOULD_READ}) ?:?|→|[-=]>)\s+(?=[“"„«])`,
  'iu',
);

/** A word or two that is swapped makes no sense without the old one, so only a passage counts. */
function isPassage(quotation: string): boolean {
  const text = quotation.slice(1, -1).trim();
  return text.length >= 30 || (endsSentence(text) && words(text).length > 2);
}

function atLabels(block: Block): Block[] {
  if (block.type === 'list' && block.children.some((item) => OLD.test(textOf(item))))
    return block.children.flatMap((item) => item.children.flatMap(atLabels));
  if (block.type !== 'paragraph') return [block];
  const cuts = [0, ...[...rawText(block).matchAll(LABEL_WITHIN)].map(({ index }) => index)];
  return cuts.length > 1 ? cuts.flatMap((start, index) => slice(block, start, cuts[index + 1])) : [block];
}

function swapped(block: Paragraph): Erratum | undefined {
  const change = CHANGE.exec(rawText(block));
  const [whole, lead = '', old = ''] = change ?? CORRECTION.exec(rawText(block)) ?? [];
  if (!whole || !isPassage(old) || hasHidden(block)) return undefined;
  const end = lead.length + old.length;
  const rest = (start: number): Paragraph => slice(block, start)[0] ?? paragraph('');
  return {
    body: [
      ...slice(block, 0, lead.length),
      element('Old', slice(block, lead.length, end)),
      ...slice(block, end),
    ],
    current: [
      paragraph(
        change
          ? `Now reads: ${currentText(rest(whole.length))}`
          : `${lead}… ${currentText(rest(end)).replace(/^[,.] /, '')}`,
      ),
    ],
  };
}

/** What comes before "This should be:" may be the old wording or only its place, so it stays unmarked. */
function restated(block: Paragraph): Erratum | undefined {
  const start = hasHidden(block)
    ? -1
    : rawText(block).search(/(?<=\. )(?:This|It) should (?:be|read|say): \S/);
  return start < 0 ? undefined : { body: [block], current: slice(block, start) };
}

export function readErratum(source: Block[]): Erratum {
  const cut = source.flatMap(atLabels);
  const lastNew = cut.findLastIndex((block) => NEW.test(textOf(block)));
  const labelled = cut.some((block) => (lastNew < 0 ? PLAINLY_OLD : OLD).test(textOf(block)));
  const found: Erratum = { body: [], current: [] };
  let old: Block[] | undefined;
  let newAt: number | undefined;
  (labelled ? cut : source).forEach((block, index) => {
    const text = textOf(block);
    // The old wording runs up to the new; with none to come, it is one passage.
    const ended = index > lastNew && old?.some((part) => words(textOf(part).replace(OLD, '')).length > 0);
    if (NEW.test(text) || ended) old = undefined;
    if (old) return void old.push(block);
    if (labelled && OLD.test(text)) return void found.body.push(element('Old', (old = [block])));
    if (contains(block, 'delete') && words(currentText(block)).length === 0)
      return void found.body.push(element('Old', [block]));
    if (labelled && NEW.test(text)) newAt ??= found.current.length;
    const swap = block.type === 'paragraph' ? (swapped(block) ?? restated(block)) : undefined;
    found.body.push(...(swap?.body ?? [block]));
    const isLabel = labelled && NEW.exec(text)?.[0] === text;
    found.current.push(...(swap?.current ?? [isLabel ? paragraph(text.replace(/:?$/, ':')) : block]));
  });
  // An answer that opens with yes or no is still the verdict.
  const answers = answerOf(textOf(found.current.slice(0, 1))) !== undefined;
  return { body: found.body, current: found.current.slice(answers ? 0 : newAt) };
}
