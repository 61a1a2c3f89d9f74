/** The words by which documents signal their structure. */
import {
  ANSWER_WORDS,
  CONTENTS_WORDS,
  FAQ_WORDS,
  GLOSSARY_WORDS,
  INITIALS,
  NEW_LABELS,
  OLD_LABELS,
  QUESTION_WORDS,
  SPOILER_WORDS,
} from './languages.ts';

const NUMBER = String.raw`(?: ?#?\d+(?:\.\d+)*)?`;
const MARK = String.raw`(?: ?[:：]|[.)](?=\s)| [-–—](?=\s))\s*`;
const ASKS = String.raw`.{0,600}(?:\?|[ά-ώ];)`;
const ONLY_ASKS = String.raw`.{0,600}\? *(?:\n|$)`;

export const QUESTION_MARKER = new RegExp(
  String.raw`^(?:\d+[.)]\s+)?(?:(?:${QUESTION_WORDS})${NUMBER}${MARK}|[${INITIALS.question}]${NUMBER} ?:\s*(?=${ASKS})|[${INITIALS.either}]${NUMBER} ?:\s*(?=${ONLY_ASKS}|.{0,600}\? \S{1,9}:))`,
  'i',
);
export const ANSWER_MARKER = new RegExp(
  String.raw`^(?:(?:${ANSWER_WORDS})${NUMBER}${MARK}|[${INITIALS.answer}]${NUMBER} ?:\s*|[${INITIALS.either}]${NUMBER} ?:(?!${ONLY_ASKS})\s*)`,
  'i',
);

/** A marker that follows a finished sentence on the same line. */
export const INLINE_MARKER = new RegExp(
  String.raw`(?<=[.!?][”’"')\]]? ?)(?=(?:${QUESTION_WORDS}|${ANSWER_WORDS})${NUMBER} ?:)|(?<=\? )(?=A\. )|(?<=(?:\?|[ά-ώ];) )(?=(?:${ANSWER_WORDS}|[${INITIALS.answer}${INITIALS.either}]) ?:)`,
  'g',
);

const RULING_WORDS = 'ruling|verdict|clarification|decision|resolution|answer';
export const RULING_MARKER = new RegExp(
  String.raw`(?:^|[.!?”)] |\b(?:therefore|so|thus),? )(?:(?:official|final|our|my|house) )?(?:${RULING_WORDS}) ?: ?`,
  'i',
);
export const RULING_HEADING = new RegExp(`^(?:the )?(?:${RULING_WORDS}):?$`, 'i');

export const EXAMPLE_LABEL =
  /^(?:worked )?(?:examples?|beispiel|exemple|ejemplo|esempio|exemplo|voorbeeld|przykład|příklad|exempel|eksempel|esimerkki|пример|παράδειγμα)(?!\p{L})[^:.?]{0,50}(?::|$)/iu;

export const OLD_WORDING = `(?:old|original|previous|former|printed)(?: (?:card )?(?:text|wording|version|rule))?|as printed|originally|previously|before|was|(?:currently )?reads|(?:before |pre-)errat(?:a|um)|incorrect|change from|instead of|${OLD_LABELS}`;
export const NEW_WORDING = `(?:new|correct(?:ed)?|revised|updated|current)(?: (?:card )?(?:text|wording|version|rule))?|correction|errat(?:um|a)(?: text)?|after|now(?: reads)?|(?:this |it )?should (?:read|be|say)|(?:after |post-)errat(?:a|um)|(?:change )?to|${NEW_LABELS}`;

export const OLD_COLUMN = new RegExp(`^(?:${OLD_WORDING})$`, 'i');
export const NEW_COLUMN = new RegExp(`^(?:${NEW_WORDING})$`, 'i');

export const SPOILER_WORD = new RegExp(
  String.raw`(?<!\p{L})(?<!no |non-)(?:${SPOILER_WORDS})(?!\p{L}|-free)`,
  'iu',
);

/** The label of a folded part that says nothing of what is in it. */
export const BARE_SUMMARY = new RegExp(
  String.raw`^(?:[^\p{L}\p{N}]|${SPOILER_WORDS}|click|tap|here|to|for|the|show|reveal|expand|see|read|more|details|answer|warning|alert|ahead){0,30}$`,
  'iu',
);

/** Names of the parts of one ruling, which never start another. */
export const PART_LABEL = new RegExp(
  String.raw`^(?:(?:the )?(?:${RULING_WORDS}|rule|reason(?:s|ing)?|rationale|why|explanation|background|notes?|n\.?b|important|warning|tip|exceptions?|sources?|references?|see also|date|edit|update|errat(?:um|a)|card text|${OLD_WORDING}|${NEW_WORDING}|author|rules? as written|raw|change(?: .{1,30})? to(?: read)?|yes|no)|(?:for |worked )?examples?\b.{0,50}|note (?:to|that|on) .*)[:.]?$`,
  'i',
);

export const ADDENDUM = /^(?:addendum|follow-?up|postscript)(?: \d+)?(?: ?[:–—-] ?|$)/i;

export const GLOSSARY_HEADING = new RegExp(
  String.raw`^(?:(?:game|key|common) )?(?:${GLOSSARY_WORDS})(?: (?:of|and|&) \w+)?$`,
  'i',
);

export const CONTENTS_HEADING = new RegExp(`^(?:${CONTENTS_WORDS}):?$`, 'i');

export const ABOUT_HEADING =
  /^(?:intro(?:duction)?|foreword|preface|about(?: (?:me|us|this \w+))?|credits|thanks|acknowledge?ments|change ?log|(?:version|revision) history|licen[cs]e|legal|copyright|contact|contributing|disclaimer)$/i;

/** A heading or label over a list in which each bullet is a ruling of its own. */
export const COLLECTION = /\b(?:rulings|faqs?|q ?& ?as?|errata|typos|changes|clarifications|house rules)\b/i;

export const DOCUMENT_NAME = new RegExp(
  String.raw`\b(?:faqs?|q ?& ?a|rulings|rule ?book|errata|clarifications|house rules|asked questions)\b|${FAQ_WORDS}`,
  'i',
);

const FAQ_NAME = new RegExp(FAQ_WORDS, 'i');
const GROUPING_WORDS =
  /\b(?:faqs?|q ?& ?as?|rulings?|rules?|erratas?|updates?|clarifications?|frequently|asked|questions?|answers?|general|generic|misc(?:ellaneous)?|other|specific|common|official|section|cards?|house|basics|gameplay|spoilers?|the|and)\b/gi;

/** A heading without the words that only say "here are rulings": empty if it names no subject. */
export function subjectOf(heading: string): string {
  if (!/[\p{L}\p{N}]/u.test(heading.replace(FAQ_NAME, '').replace(GROUPING_WORDS, ''))) return '';
  return heading
    .replace(ADDENDUM, '')
    .replace(/^spoilers?(?: for|:) /i, '')
    .replace(/(?: (?:and )?(?:faqs?|questions|answers|rulings|clarifications|spoilers))+$/i, '');
}

/** A heading without its outline number and closing colon or stop. */
export function tidyHeading(text: string): string {
  return text
    .replace(/^(?:\d+(?:\.\d+)+\.?|\d+[.)])\s+|^\d+(?:\.\d+)+\.(?=\p{Lu})/u, '')
    .replace(/(?<![.\s])\s?[:.]$/, '');
}
