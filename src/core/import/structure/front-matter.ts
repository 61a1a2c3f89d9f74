/** The lines that open a document and name it: its title, and the byline or date under that. */
import { slugify } from '../../slug.ts';
import { readDate } from '../dates.ts';
import { hasHidden } from '../hidden.ts';
import { hasCue } from '../languages/index.ts';
import { isTitleCase, words } from '../prose.ts';
import { isName, standsOut } from './kinds.ts';
import { isHeading, type Line } from './line.ts';
import { isUnder } from './rank.ts';

const LONGEST = 4;
const BYLINE = /^\(?(?:by|von|par|por|di) \p{Lu}|\b(?:version:? |v|rev\. ?)\d|\b(?:19|20)\d\d\)?$/iu;

function isTitle([first, second, ...rest]: Line[], file: string): boolean {
  if (!first || !second || first.chosen || first.role === 'question' || first.bullet || first.node.data?.fold)
    return false;
  if (hasHidden(first.node) || first.inRow || !(isHeading(first) || isName(first, true))) return false;
  const others = [second, ...rest].filter((line) => isHeading(line) && !isByline(line));
  const alone = others.every((line) => line.kind !== first.kind && isUnder(line, first));
  const empty = isHeading(second) && !isUnder(second, first);
  const named = (hasCue('collection', first.text) || BYLINE.test(first.text)) && (alone || !first.reference);
  const prominent =
    first.node.type === 'heading'
      ? first.node.depth === 1
      : rest.length > 1 && !first.reference && !first.number;
  const isFileName =
    others.length > 0 && slugify(first.text) === slugify(file.replace(/.*[\\/]|\.\w+$/g, ''));
  return named || empty || isFileName || (alone && prominent);
}

function isByline({ text }: Line): boolean {
  return text.length < 130 && (BYLINE.test(text) || readDate(text, 'day-first') !== undefined);
}

/** The title first. Empty if the document opens with its first section or ruling. */
export function frontMatter(lines: Line[], file: string): Line[] {
  if (!isTitle(lines, file)) return [];
  const isSubtitle = (line: Line, index: number): boolean => {
    if (line.role === 'question' || line.reference || !isName(line, true) || hasHidden(line.node))
      return false;
    const isPerson =
      isTitleCase(line.text) &&
      words(line.text).length > 1 &&
      !standsOut(line) &&
      lines[index + 1]?.kind === 'paragraph';
    const recurs = lines.slice(index + 1).some((other) => other.kind === line.kind && isHeading(other));
    return isByline(line) || (!recurs && (isPerson || line.look.centred === true));
  };
  const top = lines.slice(0, Math.min(LONGEST, lines.length - 1));
  const end = top.findIndex((line, index) => index > 0 && !isSubtitle(line, index));
  return end < 0 ? top : top.slice(0, end);
}
