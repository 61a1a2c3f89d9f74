/** Finds the rulings within one section. */
import type { Paragraph } from 'mdast';
import { lineOf } from '../../../model/mdx/elements.ts';
import { hasHidden } from '../hidden.ts';
import { ANSWER_MARKER, COLLECTION } from '../markers.ts';
import { endsSentence, isQuestion, words } from '../prose.ts';
import { from, rawText, slice, textOf } from '../tree.ts';
import type { Block, Draft } from '../types.ts';
import { isMarkedRuling, splitArgument } from './argument.ts';
import { leadingName, type Lead } from './definitions.ts';
import { erratumAt } from './erratum.ts';
import { isLabel } from './labels.ts';
import { questionAt, YES_OR_NO, type Question } from './questions.ts';
import type { Section } from './sections.ts';

export interface Habits {
  /** The document asks its questions with no marker, bold or heading. */
  bareQuestions: boolean;
  title: string;
}

function withoutAnswerMarker(block: Block): Block[] | undefined {
  if (block.type !== 'paragraph' && block.type !== 'heading') return undefined;
  const marker = ANSWER_MARKER.exec(rawText(block));
  return marker
    ? slice(from(block, { type: 'paragraph', children: block.children }), marker[0].length)
    : undefined;
}

/** "P." may letter a list, so it is a question's marker only where a marked answer follows. */
function withoutInitial(question: Block[]): Block[] {
  const [first, ...rest] = question;
  const marked = first?.type === 'paragraph' && /^[FPD]\. (?!\d)/.test(rawText(first));
  return marked ? [...slice(first, 3), ...rest] : question;
}

function opensRuling(found: Question, block: Block, next: Block | undefined, habits: Habits): boolean {
  if (found.style !== 'bare') return true;
  const answer = found.rest[0] ?? next;
  if (!answer) return habits.bareQuestions;
  return (
    habits.bareQuestions ||
    (answer !== next && /\? *\n/.test(rawText(block)) && YES_OR_NO.test(textOf(answer))) ||
    (answer === next && (ANSWER_MARKER.test(textOf(next)) || YES_OR_NO.test(textOf(next))))
  );
}

/** "**Name** - text", where the text may itself open with a question. */
function topicOf(block: Paragraph, lead: Lead): Pick<Draft, 'kind' | 'blocks'> & Partial<Draft> {
  const blocks = slice(block, lead.end);
  const named = { subject: lead.name, hiddenSubject: slice(block, 0, lead.end).some(hasHidden) };
  const asked = blocks[0] && questionAt(blocks[0]);
  return asked && asked.rest.length > 0
    ? { ...named, kind: 'topic', question: asked.question, blocks: asked.rest }
    : { ...named, kind: 'topic', blocks };
}

export function splitSection({ path, blocks }: Section, habits: Habits): Draft[] {
  const questions = blocks.map(questionAt);
  const explicit = questions.some((found) => found && found.style !== 'bare');
  if (!explicit && blocks.some(isMarkedRuling)) return splitArgument(path, blocks);

  const collection =
    COLLECTION.test(path.at(-1)?.text ?? habits.title) || (path.length === 0 && blocks.length === 1);
  const plainTopics = !explicit && blocks.filter(leadingName).length >= Math.max(2, blocks.length / 3);
  const drafts: Draft[] = [];
  let current: Draft | undefined;
  let style: Question['style'] | undefined;
  let answerMarked = false;
  let label: Paragraph | undefined;
  const start = (origin: Block, fields: Pick<Draft, 'kind' | 'blocks'> & Partial<Draft>): Draft => {
    drafts.push({ line: lineOf(origin), path, ...(label && { labels: [label] }), ...fields });
    return drafts.at(-1) as Draft;
  };

  /** A bare question counts as one if the bare question straight after it does. */
  const sharesAnswer = (index: number): boolean => {
    const [found, second, block] = [questions[index], questions[index + 1], blocks[index + 1]];
    if (found?.rest.length !== 0 || second?.style !== 'bare' || !block) return false;
    return opensRuling(second, block, blocks[index + 2], habits);
  };

  blocks.forEach((block, index) => {
    const [found, previous, next] = [questions[index], blocks[index - 1], blocks[index + 1]];
    const unanswered = current?.question !== undefined && current.blocks.length === 0;
    const answer = current?.question && withoutAnswerMarker(block);
    if (
      current &&
      answer &&
      (unanswered || !/^.[.)]/.test(textOf(block)) || (style === 'marked' && !answerMarked))
    ) {
      // All that comes before the first marked answer is part of the question.
      const unfinished = style === 'marked' || !isQuestion(textOf(current.question ?? []));
      if (!answerMarked && unfinished) current.question?.push(...current.blocks.splice(0));
      if (!answerMarked && current.question) current.question = withoutInitial(current.question);
      current.blocks.push(...answer);
      answerMarked = true;
      return;
    }
    if (
      found?.style === 'bare' &&
      unanswered &&
      style !== 'bare' &&
      !answerMarked &&
      next &&
      found.rest.length === 0
    ) {
      current?.question?.push(block);
      return;
    }
    if (
      found &&
      !(unanswered && found.style === 'bare' && style !== 'bare') &&
      (opensRuling(found, block, next, habits) || sharesAnswer(index))
    ) {
      answerMarked = false;
      current = start(block, {
        kind: 'question',
        question: found.question,
        blocks: found.rest.flatMap((rest) => withoutAnswerMarker(rest) ?? rest),
      });
      style = found.style;
      return;
    }
    // An answer may cite pages too, in a document called "FAQ and errata".
    const heading = current?.question ? '' : (path.at(-1)?.text ?? habits.title);
    const erratum = unanswered ? undefined : erratumAt(block, previous, heading);
    if (erratum) {
      current = start(block, erratum);
      return;
    }
    if (block.type === 'paragraph' && isLabel(block, next, current)) {
      [label, current, style] = [block, undefined, undefined];
      return;
    }
    const announced =
      unanswered || (previous !== undefined && previous !== label && /[:-]$/.test(textOf(previous)));
    const inAnswer = current?.question !== undefined && (style !== 'bold' || answerMarked);
    const lead = announced || inAnswer ? undefined : leadingName(block);
    if (lead && block.type === 'paragraph' && (lead.bold || plainTopics)) {
      current = start(block, topicOf(block, lead));
      [style, answerMarked] = ['bold', false];
    } else if (
      block.type === 'list' &&
      !announced &&
      (label ? !inAnswer : collection && !current?.question) &&
      holdsStatements(block)
    ) {
      for (const item of block.children) {
        if (textOf(item))
          current = start(item, { kind: 'bullet', blocks: item.children.map((child) => from(block, child)) });
      }
    } else if (current) current.blocks.push(block);
    else current = start(block, { kind: 'section', blocks: [block] });
  });
  return drafts.map(withOwnAnswer).map(asStatement);
}

/** A lone paragraph under a label is titled as a bullet would be, since its heading may have several. */
function asStatement(draft: Draft): Draft {
  const { kind, labels, path, blocks } = draft;
  const lone = blocks.length === 1 && blocks[0]?.type === 'paragraph';
  return kind === 'section' && labels && lone && path.length > 0 ? { ...draft, kind: 'bullet' } : draft;
}

/** "Q: Can I? Yes." has its answer in the question's paragraph, with no marker. */
function withOwnAnswer(draft: Draft): Draft {
  const [only, ...more] = draft.question ?? [];
  if (draft.blocks.length > 0 || only?.type !== 'paragraph' || more.length > 0 || isQuestion(textOf(only)))
    return draft;
  const end = /^[^]*\?[”’"')]*(?=\s)/.exec(rawText(only))?.[0].length;
  return end ? { ...draft, question: slice(only, 0, end), blocks: slice(only, end) } : draft;
}

/** Whole statements can stand alone; a list of names or fragments cannot. */
function holdsStatements(list: Extract<Block, { type: 'list' }>): boolean {
  const texts = list.children.map((item) => textOf(item));
  const whole = texts.filter((text) => !isQuestion(text) && (endsSentence(text) || words(text).length > 6));
  return whole.length * 2 >= texts.length;
}
