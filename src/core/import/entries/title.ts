import { ADDENDUM, COLLECTION, subjectOf } from '../markers.ts';
import {
  capitalise,
  contentStems,
  isQuestion,
  isTitleCase,
  sentences,
  shorten,
  unshouted,
  words,
} from '../prose.ts';
import { currentText, textOf } from '../tree.ts';
import type { Block, Draft } from '../types.ts';
import { markedRuling } from './verdict.ts';

export interface Title {
  text: string;
  doubt?: string;
}

const LONGEST_QUESTION = 300;
const LONGEST_EXCERPT = 180;
const SHORT_NAME = 4;
const CONNECTIVE = /^(?:so|but|and|now|also|then|in other words|(?:the|my) question (?:is|was)),?:? /i;
const NEEDS_CONTEXT =
  /\b(?:this|these) (?:card|ability|effect|item|unit|rule|spell|action)s?\b|^\w+(?: \w+)? (?:it|this|they|he|she)\b/i;

const LOOKS_BACK = /^(?:if (?:so|not|you do)|in (?:this|that) case|and|or|also|what about)\b/i;

function joined(context: string | undefined, text: string): string {
  if (!context) return text;
  if (text.toLowerCase().includes(context.toLowerCase()) && context.length > 3) return text;
  const named = new Set(contentStems(text));
  return contentStems(context).every((stem) => named.has(stem)) ? text : `${context}: ${text}`;
}

function fromQuestion(question: string, context: string | undefined): Title {
  if (question.length <= LONGEST_QUESTION)
    return { text: NEEDS_CONTEXT.test(question) ? joined(context, question) : question };
  const kept = sentences(question);
  while (kept.length > 1 && kept.join(' ').length > LONGEST_QUESTION && kept.slice(1).some(isQuestion))
    kept.shift();
  return {
    text: shorten(kept.join(' '), LONGEST_QUESTION * 1.5),
    ...((kept.join(' ').length > LONGEST_QUESTION * 1.5 || LOOKS_BACK.test(kept[0] ?? '')) && {
      doubt: 'The title is only part of a long question.',
    }),
  };
}

/** The question that running prose asks just before it rules. */
function askedIn(blocks: Block[]): string | undefined {
  const asked = blocks
    .slice(0, markedRuling(blocks) + 1)
    .map((block) =>
      block.type === 'paragraph'
        ? sentences(currentText(block).split(/\b(?:ruling|answer):/i)[0] ?? '').filter(isQuestion)
        : [],
    )
    .findLast((questions) => questions.length > 0);
  const question = asked?.find((text) => /^in other words/i.test(text)) ?? asked?.[0];
  return question && question.length <= LONGEST_QUESTION ? question.replace(CONNECTIVE, '') : undefined;
}

/** The phrase that an untitled text keeps putting in quotation marks. */
function quotedTopic(text: string): string | undefined {
  const phrases = [...text.matchAll(/(?<!\p{L})[‘“"]([\p{L} -]{3,40})[’”"]/gu)].map(
    ([, phrase = '']) => phrase,
  );
  const [commonest] = [...Map.groupBy(phrases, (phrase) => phrase.toLowerCase()).values()].sort(
    (a, b) => b.length - a.length,
  );
  return commonest && commonest.length > 1 ? commonest[0] : undefined;
}

/** The first sentence, without its asides if it is long. */
function excerpt(blocks: Block[]): string {
  let [first] = blocks;
  while (first?.type === 'list' || first?.type === 'listItem') [first] = first.children;
  const [opening = '', next = ''] = sentences(first ? currentText(first) : '');
  // "Replace the rule with:" says nothing without the quotation after it.
  const quoted =
    opening.endsWith(':') && blocks[1] ? /^[“"«„].*/.exec(currentText(blocks[1]))?.[0] : undefined;
  const whole = quoted || words(opening).length < 3 ? `${opening} ${quoted ?? next}`.trim() : opening;
  const point = whole.length > LONGEST_EXCERPT ? whole.replace(/ \([^()]*\)/g, '') : whole;
  return shorten(point, LONGEST_EXCERPT).replace(/[.:]$/, '');
}

/** The card that a ruling is on. A ruling on several is not named after just one. */
function cardName({ cards = [], subject }: Draft): string | undefined {
  if (cards.length < 2) return subject ?? cards[0];
  return cards.length === 2 ? cards.join(' and ') : `${cards[0]} and ${cards.length - 1} others`;
}

export function questionOf({ question = [] }: Draft): string {
  return question.map(currentText).join(' ').trim();
}

export function titleOf(draft: Draft, documentTitle: string | undefined): Title {
  const subjects = draft.path.map(({ text }) => unshouted(subjectOf(text))).filter(Boolean);
  const [nearest, above] = subjects.toReversed();
  const card = cardName(draft);
  const question = questionOf(draft);
  if (question) {
    const title = fromQuestion(capitalise(question), card ? undefined : nearest);
    return { ...title, text: joined(card, title.text) };
  }
  // "Misprints and typos of the first printing" would crowd out the point.
  const groups =
    nearest &&
    (/^(?:general|specific)\b|\((?:general|specific)\)/i.test(nearest) || COLLECTION.test(nearest));
  const context = groups ? undefined : nearest;
  const point = excerpt(draft.blocks);
  if (draft.kind === 'topic' && card) {
    const bare = point && (words(card).length <= SHORT_NAME || card !== draft.subject);
    return { text: bare ? joined(card, point) : joined(context, card) };
  }
  if (draft.kind === 'bullet') return { text: joined(card ?? context, point) };
  if (card !== draft.subject) return { text: joined(card, point) };

  const heading = draft.path.at(-1)?.text ?? '';
  const name = draft.subject ?? (heading.replace(ADDENDUM, '') || nearest);
  const asked = askedIn(draft.blocks);
  if (asked) {
    const shared = new Set(contentStems(name ?? ''));
    const namesIt = contentStems(asked).some((stem) => shared.has(stem)) && !NEEDS_CONTEXT.test(asked);
    return { text: name && !namesIt ? `${name}: ${capitalise(asked)}` : capitalise(asked) };
  }
  if (name) {
    const vague =
      (words(name).length <= 3 || isTitleCase(above ?? '')) && !draft.subject && !ADDENDUM.test(heading);
    return { text: joined(vague && subjectOf(heading) ? above : undefined, name) };
  }
  const topic = quotedTopic(textOf(draft.blocks)) ?? documentTitle ?? excerpt(draft.blocks);
  return {
    text: capitalise(topic),
    doubt: 'The document gives this ruling no question or heading, so check the title.',
  };
}
