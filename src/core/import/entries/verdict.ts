/** Picks the verdict from the answer's own words, and says when the choice is doubtful. */
import { EXAMPLE_LABEL, RULING_HEADING, RULING_MARKER } from '../markers.ts';
import { capitalise, endsSentence, isQuestion, sentences, shorten, words } from '../prose.ts';
import { currentText, textOf } from '../tree.ts';
import type { Block, Draft } from '../types.ts';
import { fromBlock, fromList, LONGEST, opening, TOO_SHORT, type Verdict } from './passage.ts';
import { spelledOut } from './yes-no.ts';

const CONCLUSION = /^(?:so|therefore|thus|in short|in summary|tl;dr)[,:] /i;
const CHATTER = /\b(?:I|[Ww]e|[Oo]ur|rules?|rule ?book|page|clarif\w+|debate|question)\b/;
const NORMATIVE = /\b(?:may|must|can|cannot|can[’']t|only|always|never|even if|unless|instead)\b/i;
const NO_VERDICT = 'See the text of the ruling.';
const UNMARKED = 'The document marks no ruling here, so the verdict is a sentence chosen from the text.';

/** The index of the block that says "Ruling: …" or stands under a heading "Ruling". */
export function markedRuling(blocks: Block[]): number {
  return blocks.findIndex((block, index) => {
    const before = blocks[index - 1];
    if (before && RULING_HEADING.test(textOf(before))) return true;
    return (
      block.type === 'paragraph' &&
      RULING_MARKER.test(currentText(block)) &&
      !RULING_HEADING.test(textOf(block))
    );
  });
}

function fromMarker(blocks: Block[], index: number): Verdict {
  const block = blocks[index];
  const after = (text: string): string => {
    const marker = RULING_MARKER.exec(text);
    return marker ? text.slice(marker.index + marker[0].length) : text;
  };
  if (block?.type !== 'paragraph') return fromBlock(blocks, index);
  // An author who sets the ruling in bold has shown how far it goes.
  const bold = block.children.find(
    (child) => child.type === 'strong' && RULING_MARKER.test(currentText(child)),
  );
  const stressed = bold ? after(currentText(bold)) : '';
  return stressed.length >= TOO_SHORT
    ? { text: stressed }
    : fromBlock(blocks, index, after(currentText(block)));
}

/** In a chatty post, the sentence that most reads like a rule about the subject. */
function likeliestRule(blocks: Block[], subject: string): string | undefined {
  const examples = blocks.findIndex((block) => EXAMPLE_LABEL.test(textOf(block)));
  const score = (sentence: string): number =>
    Number(NORMATIVE.test(sentence)) + Number(sentence.toLowerCase().includes(subject.toLowerCase()));
  return blocks
    .slice(0, examples > 0 ? examples : undefined)
    .flatMap((block) => (block.type === 'paragraph' ? sentences(currentText(block)) : []))
    .filter(
      (sentence) =>
        endsSentence(sentence) && !isQuestion(sentence) && !CHATTER.test(sentence) && score(sentence) > 0,
    )
    .toSorted((a, b) => score(b) - score(a))[0];
}

function fromProse({ blocks, path }: Draft, subject: string): Verdict {
  const texts = blocks.map((block) => (block.type === 'paragraph' ? currentText(block) : ''));
  const conclusion = texts.findLastIndex((text) => CONCLUSION.test(text) && !text.includes('?'));
  if (conclusion > 0) return fromBlock(blocks, conclusion, texts[conclusion]?.replace(CONCLUSION, ''));

  const [first, second] = blocks;
  const reason = /^(?:reason|why): (.+)/i.exec(texts[1] ?? '')?.[1];
  if (first?.type === 'list' && reason) {
    // Bare names mean something only with the heading that says what they are.
    const listed = fromList(first, `${(path.at(-2) ?? path.at(-1))?.text ?? subject}:`);
    const full = `${listed.text.replace(/\.?$/, '.')} ${opening(reason).text}`;
    return full.length <= LONGEST ? { ...listed, text: full } : listed;
  }
  if (second?.type === 'table') return fromBlock(blocks, 1);
  const start = Math.max(
    0,
    blocks.findIndex((block, index) => {
      const quoteFollows = blocks[index + 1]?.type === 'blockquote' && texts[index]?.endsWith(':');
      return (
        !['heading', 'blockquote'].includes(block.type) && !quoteFollows && !isQuestion(texts[index] ?? '')
      );
    }),
  );
  const found = fromBlock(blocks, start);
  const rule = blocks.length > 2 && CHATTER.test(found.text) ? likeliestRule(blocks, subject) : undefined;
  if (rule) return { text: rule, doubt: UNMARKED };
  return blocks.length > 4 || start > 0 ? { doubt: UNMARKED, ...found } : found;
}

export function verdictOf(draft: Draft, subject: string): Verdict {
  const { blocks, undecided } = draft;
  if (undecided) return { text: NO_VERDICT, doubt: undecided };
  const marked = markedRuling(blocks);
  const first = Math.max(
    0,
    blocks.findIndex((block) => block.type !== 'heading' && block.type !== 'blockquote'),
  );
  let found: Verdict;
  if (marked >= 0) found = fromMarker(blocks, marked);
  else found = draft.kind === 'section' ? fromProse(draft, subject) : fromBlock(blocks, first);

  const text = capitalise(draft.question ? spelledOut(found.text) : found.text);
  if (words(text).length === 0) return { text: NO_VERDICT, doubt: 'No verdict was found in the text.' };
  if (text.length > LONGEST * 1.5)
    return { text: shorten(text, LONGEST), doubt: 'The verdict was cut short.' };
  return { ...found, text: endsSentence(text) || /[:;,]$/.test(text) ? text : `${text}.` };
}
