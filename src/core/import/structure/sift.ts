/** Parts the drafts into rulings, glossary terms, the author's remarks, and what is left out. */
import { hasHidden } from '../hidden.ts';
import { anyOf, opensWith } from '../languages/index.ts';
import { words } from '../prose.ts';
import { contains, currentText, paragraph, textOf } from '../tree.ts';
import type { Block, Definition, Draft, Heading, Split } from '../types.ts';
import { withoutCourtesies } from './courtesies.ts';
import { share } from './line.ts';
import { REFERENCE } from './opening.ts';
import { introduces, isAbout, isPreface, rulebookLength } from './remarks.ts';

const WITHDRAWN_TAG = new RegExp(
  String.raw`^[[(]${anyOf('withdrawn')}(?: (?:in|on|by|as of) [^()[\]]{1,40})?[\])]`,
  'iu',
);
export const RULEBOOK = 'the rulebook in front of the FAQ';

function isStruckOut(blocks: Block[]): boolean {
  return (
    blocks.some((block) => contains(block, 'delete')) &&
    blocks.every((block) => words(currentText(block)).length === 0)
  );
}

/** The reason to leave out a ruling that the document itself takes back. */
export function whyWithdrawn({ question = [], blocks, status = '' }: Draft): string | undefined {
  if (isStruckOut(question) || isStruckOut(blocks)) return 'a ruling that is struck out';
  const tagged =
    opensWith('withdrawn', status) ||
    [question, blocks].some((part) => WITHDRAWN_TAG.test(textOf(part.slice(0, 1))));
  return tagged ? 'a ruling that the document marks as withdrawn' : undefined;
}

const nameOf = ({ text }: Heading): string => text.replace(REFERENCE, '');

export function isSkipped(heading: Heading, name: string): boolean {
  const key = (text: string): string => words(text.toLowerCase()).join(' ');
  return [heading.text, nameOf(heading)].some((text) => key(text) === key(name));
}

/** The glossary is plain text, which can neither hide words nor strike them out. */
function definitionIn({ kind, subject, hiddenSubject, path, blocks, line }: Draft): Definition | undefined {
  const glossary = path.findIndex(
    (heading) => opensWith('glossary', nameOf(heading)) && words(heading.text).length <= 4,
  );
  const name = subject ?? (kind === 'section' ? path.slice(glossary + 1).at(-1)?.text : undefined);
  if (glossary < 0 || !name || words(name).length > 6) return undefined;
  const isPlain = blocks.every(
    (block) => block.type === 'paragraph' && !hasHidden(block) && !contains(block, 'delete'),
  );
  if (!isPlain || hiddenSubject || path.some(({ hidden }) => hidden)) return undefined;
  const [, term = name, alias] = /^(.+) \((\p{Lu}[^\s()]*\p{Lu})\)$/u.exec(name) ?? [];
  return { line, term, aliases: alias ? [alias] : [], definition: textOf(blocks) };
}

function whyNoRuling(draft: Draft, skip: string[]): string | undefined {
  if (draft.path.some((heading) => skip.some((name) => isSkipped(heading, name))))
    return 'in a section that you skipped';
  const empty = draft.question ? 'a question with no answer' : 'a heading with no ruling of its own';
  return whyWithdrawn(draft) ?? (textOf(draft.blocks) ? undefined : empty);
}

/** `hasRemarks` is false for records, and where the keeper has said what starts a ruling. */
export function sift(drafts: Draft[], result: Split, skip: string[], hasRemarks: boolean): void {
  const rulebook = hasRemarks ? rulebookLength(drafts, result.title ?? '') : 0;
  const mostlyAsks = share(drafts, ({ question }) => question) > 0.7;
  drafts.forEach((draft, index) => {
    const { line, subject = '', labels = [], question = [], blocks, notes = [] } = draft;
    const nearEnd = Math.min(index, drafts.length - 1 - index) < Math.max(2, drafts.length / 20);
    const isFirst = result.drafts.length === 0;
    const leaveOut = (reason: string): unknown =>
      result.leftOut.push({
        line,
        reason,
        text: textOf([paragraph(subject && `${subject}:`), ...labels, ...question, ...blocks, ...notes]),
      });
    const [reason, definition] = [whyNoRuling(draft, skip), definitionIn(draft)];
    const isRemark =
      (isFirst && mostlyAsks && isPreface(draft)) || introduces(draft, drafts[index + 1], isFirst);
    if (index < rulebook) leaveOut(RULEBOOK);
    else if (reason) leaveOut(reason);
    else if (hasRemarks && isAbout(draft, nearEnd)) leaveOut('about the document, not the game');
    else if (definition) result.definitions.push(definition);
    else if (!hasRemarks || !isRemark)
      result.drafts.push({ ...draft, blocks: withoutCourtesies(blocks, result.leftOut) });
    else if (isFirst) result.remarks.push(...labels, ...blocks, ...notes);
    else leaveOut('the introduction to a section');
  });
}
