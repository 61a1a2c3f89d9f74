/** Parts the drafts into rulings, glossary terms, the author's remarks, and what is left out. */
import { hasHidden } from '../hidden.ts';
import { anyOf, hasCue, isCue, opensWith } from '../languages/index.ts';
import { subjectOf } from '../names.ts';
import { sentences, words } from '../prose.ts';
import { contains, currentText, paragraph, textOf } from '../tree.ts';
import type { Block, Definition, Draft, Heading, Split } from '../types.ts';
import { withoutCourtesies } from './courtesies.ts';
import { REFERENCE } from './opening.ts';

const WITHDRAWN_TAG = new RegExp(
  String.raw`^[[(]${anyOf('withdrawn')}(?: (?:in|on|by|as of) [^()[\]]{1,40})?[\])]`,
  'iu',
);
const LONGEST_PREAMBLE = 3600;
/** Less text than this before a FAQ may well be house rules, and not the rulebook. */
const SHORTEST_RULEBOOK = 40_000;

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

function isAbout(heading: Heading): boolean {
  return nameOf(heading)
    .split(/,| and | & /)
    .every((part) => isCue('about', part));
}

export function isSkipped(heading: Heading, name: string): boolean {
  const key = (text: string): string => words(text.toLowerCase()).join(' ');
  return [heading.text, nameOf(heading)].some((text) => key(text) === key(name));
}

/** The glossary is plain text, which can neither hide words nor strike them out. */
function definitionIn({ kind, subject, hiddenSubject, path, blocks, line }: Draft): Definition | undefined {
  const name =
    subject ??
    (kind === 'section' && path.length > 1 && !isCue('glossary', nameOf(path.at(-1) as Heading))
      ? path.at(-1)?.text
      : undefined);
  const plain = blocks.every(
    (block) => block.type === 'paragraph' && !hasHidden(block) && !contains(block, 'delete'),
  );
  if (!name || !plain || hiddenSubject || words(name).length > 6 || path.some(({ hidden }) => hidden))
    return undefined;
  const [, term = name, alias] = /^(.+) \((\p{Lu}[^\s()]*\p{Lu})\)$/u.exec(name) ?? [];
  return { line, term, aliases: alias ? [alias] : [], definition: textOf(blocks) };
}

/** Text that opens the document or a section, and says what is to come rather than what holds. */
function introduces(draft: Draft, next: Draft | undefined, first: boolean): boolean {
  const { question, subject, path, blocks } = draft;
  const text = textOf(blocks);
  if (question || subject || !next || text.length > LONGEST_PREAMBLE || blocks.some(hasHidden)) return false;
  if (
    blocks.some((block) => opensWith('decision', textOf(block)) && textOf(block).slice(0, 30).includes(':'))
  )
    return false;
  const heading = path.at(-1);
  const speaksOfItself = hasCue('self', `${heading?.text} ${sentences(text).slice(0, 2).join(' ')}`);
  const listsNothing =
    blocks.length === 1 &&
    text.length < 60 &&
    heading !== undefined &&
    next.question !== undefined &&
    next.path.includes(heading) &&
    !subjectOf(heading.text);
  if (draft.kind !== 'section')
    return (
      (first && (speaksOfItself || (!heading && hasCue('collection', text) && !hasCue('normative', text)))) ||
      listsNothing
    );
  const leadsIn = heading === undefined || next.path.includes(heading);
  if (
    first &&
    ((heading === undefined && (text.length < 1200 || !hasCue('normative', text))) ||
      speaksOfItself ||
      (heading && leadsIn && !subjectOf(heading.text) && next.kind !== 'bullet') ||
      (heading &&
        !subjectOf(heading.text) &&
        !hasCue('normative', text) &&
        contains({ type: 'root', children: blocks }, 'link')))
  )
    return true;
  return leadsIn && (speaksOfItself || (!subjectOf(heading?.text ?? '') && !hasCue('normative', text)));
}

/** The drafts before the FAQ, if they are most of a long document that does not call itself errata or house rules. */
function rulebookLength(drafts: Draft[], title: string): number {
  const start = drafts.findIndex(
    ({ question, path }) => question && path.some(({ text }) => hasCue('collection', text)),
  );
  const lengths = [drafts.slice(0, start), drafts.slice(start)].map(
    (part) => textOf(part.flatMap(({ blocks }) => blocks)).length,
  );
  const named =
    hasCue('collection', title) ||
    drafts.slice(0, start).filter(({ path }) => path.some(({ text }) => /errat|house/i.test(text))).length >
      0;
  const [before = 0, after = 0] = lengths;
  return start > 0 && !named && before > Math.max(SHORTEST_RULEBOOK, after * 3) ? start : 0;
}

/** `whole` is false for records, and where the keeper has said what starts a ruling. */
export function sift(drafts: Draft[], result: Split, skip: string[], whole: boolean): void {
  const rulebook = whole ? rulebookLength(drafts, result.title ?? '') : 0;
  drafts.forEach((draft, index) => {
    const { line, path, subject, labels = [], question = [], blocks, notes = [] } = draft;
    // A game may have rules for "Contact" or "Navigation".
    const atEdge = Math.min(index, drafts.length - 1 - index) < Math.max(2, drafts.length / 20);
    const about =
      question.length === 0 &&
      whole &&
      path.slice(-2).some(isAbout) &&
      (atEdge || !hasCue('normative', textOf(blocks)));
    const glossary = path.some(
      (heading) => opensWith('glossary', nameOf(heading)) && words(heading.text).length <= 4,
    );
    const definition = glossary ? definitionIn(draft) : undefined;
    let reason = whyWithdrawn(draft);
    if (path.some((heading) => skip.some((name) => isSkipped(heading, name))))
      reason = 'in a section that you skipped';
    else if (index < rulebook) reason = 'the rulebook in front of the FAQ';
    else if (!textOf(blocks))
      reason ??= question.length > 0 ? 'a question with no answer' : 'a heading with no ruling of its own';
    else if (about) reason ??= 'about the document, not the game';
    else if (definition) return void result.definitions.push(definition);
    else if (whole && introduces(draft, drafts[index + 1], result.drafts.length === 0)) {
      if (result.drafts.length === 0) return void result.remarks.push(...labels, ...blocks, ...notes);
      reason ??= 'the introduction to a section';
    }
    const text = textOf([
      paragraph(subject ? `${subject}:` : ''),
      ...labels,
      ...question,
      ...blocks,
      ...notes,
    ]);
    if (reason) result.leftOut.push({ line, reason, text });
    else result.drafts.push({ ...draft, blocks: withoutCourtesies(blocks, result.leftOut) });
  });
}
