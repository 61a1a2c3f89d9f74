/** One tree → rulings, definitions and remarks. */
import { hasHidden } from '../hidden.ts';
import { ABOUT_HEADING, RULING_MARKER } from '../markers.ts';
import { sentences } from '../prose.ts';
import { textOf } from '../tree.ts';
import type { Block, Draft, LeftOut, Reading, Split } from '../types.ts';
import { isMarkedRuling } from './argument.ts';
import { withoutCourtesies } from './courtesies.ts';
import { definitionIn, takeDefinitions } from './definitions.ts';
import { flatten } from './flatten.ts';
import { removeFurniture } from './furniture.ts';
import { questionAt } from './questions.ts';
import { joinRepeats } from './repeats.ts';
import { splitSection } from './rulings.ts';
import { titleBlock, toSections } from './sections.ts';
import { shareAnswers } from './shared-answers.ts';
import { settleFolds } from './spoilers.ts';
import { whyWithdrawn } from './withdrawn.ts';

const LONGEST_PREAMBLE = 1200;
const SELF_REFERENCE = /\b(?:this|these) (?:\w+ )?(?:documents?|faqs?|page|file)\b/i;
const SIGN_OFF =
  /^(?:(?:many |special )?thank(?:s| you)\b(?! to (?:the|its|this)\b)|copyright\b|©|\(c\) \d|all rights reserved|note to (?:the )?readers?\b|(?:compiled|written|edited) by\b|last updated\b|(?:any |more |other )?(?:questions|comments|feedback)\? (?:e-?mail|contact|write|ask)\b|.{0,20}\blegal not(?:e|ice)\b)/i;

function takeSignOff(blocks: Block[]): Block[] {
  const last = blocks.findLastIndex(
    (block) =>
      !['paragraph', 'heading'].includes(block.type) || hasHidden(block) || !SIGN_OFF.test(textOf(block)),
  );
  return last < 0 ? [] : blocks.splice(last + 1);
}

function asksBareQuestions(blocks: Block[]): boolean {
  const styles = blocks.flatMap((block) => questionAt(block)?.style ?? []);
  const argued = blocks.filter(isMarkedRuling).length;
  return styles.filter((style) => style === 'bare').length * 2 > styles.length + argued;
}

function isPreamble(draft: Draft): boolean {
  const text = textOf(draft.blocks);
  if (draft.blocks.some(hasHidden)) return false;
  const introduces = draft.path.length === 0 && SELF_REFERENCE.test(sentences(text)[0] ?? '');
  const longest = LONGEST_PREAMBLE * (introduces ? 3 : 1);
  if (draft.kind !== 'section' || RULING_MARKER.test(text) || text.length > longest) return false;
  return draft.path.length === 0 || SELF_REFERENCE.test(`${draft.path.at(-1)?.text} ${sentences(text)[0]}`);
}

/** Moves the opening text to the remarks, or to the glossary where it defines a term that the rulings use. */
function takePreamble(result: Split): void {
  const [first, second] = result.drafts;
  if (!first || !second || !isPreamble(first)) return;
  result.drafts.shift();
  for (const block of [...(first.labels ?? []), ...first.blocks]) {
    const found = definitionIn(block);
    const used =
      found &&
      result.drafts.some((draft) =>
        [...draft.path.map(({ text }) => text), textOf(draft.blocks)].join().includes(found.term),
      );
    if (found && used && found.definition.length > 60) result.definitions.push(found);
    else result.remarks.push(block);
  }
  takePreamble(result);
}

/** Keeps the drafts that are rulings, and of those only what is about the game. */
function sift(drafts: Draft[], leftOut: LeftOut[]): Draft[] {
  return drafts.flatMap((draft) => {
    const { line, kind, path, labels = [], question = [], blocks, notes = [] } = draft;
    const text = textOf([...labels, ...question, ...blocks, ...notes]);
    const about =
      kind === 'section' && path.some((above) => ABOUT_HEADING.test(above.text)) && !RULING_MARKER.test(text);
    let reason = whyWithdrawn(draft);
    if (!textOf(blocks)) reason ??= 'a question with no answer';
    if (about) reason ??= 'about the document, not the game';
    if (!reason) return { ...draft, blocks: withoutCourtesies(blocks, leftOut) };
    leftOut.push({ line, reason, text: draft.subject ? `${draft.subject}: ${text}` : text });
    return [];
  });
}

export function split(reading: Reading): Split {
  const leftOut = [...reading.leftOut];
  if (reading.drafts) {
    const { title } = reading;
    return joinRepeats({
      remarks: [],
      headings: [],
      drafts: sift(reading.drafts, leftOut),
      definitions: [],
      leftOut,
      ...(title && { title }),
    });
  }
  const blocks = flatten(removeFurniture(settleFolds(reading.tree.children, leftOut), leftOut));
  const opening = titleBlock(blocks);
  const title = opening ? textOf(blocks.splice(0, 1)) : reading.title;
  const signOff = takeSignOff(blocks);
  const habits = { bareQuestions: asksBareQuestions(blocks), title: title ?? '' };
  const sections = toSections(blocks);
  const headings = [...new Set(sections.flatMap(({ path }) => path))];
  const result: Split = {
    remarks: [],
    headings,
    drafts: [],
    definitions: [],
    leftOut,
    ...(title && { title }),
  };

  const drafts = sections.flatMap((section) =>
    splitSection({ ...section, blocks: takeDefinitions(section, result.definitions) }, habits),
  );
  result.drafts = sift(shareAnswers(drafts, reading.unit === undefined), leftOut);
  takePreamble(result);
  result.remarks.push(...signOff);
  return joinRepeats(result);
}
