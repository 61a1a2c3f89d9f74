/** How well a field fits each meaning, by its name and its content. 0 rules it out. */
import type { FieldRole } from '../../languages/cues.ts';
import { isCue, opensWith } from '../../languages/index.ts';
import { mostly, type Content, type Field } from './fields.ts';
import { announces, isNamed, isPartly, rolesOf, wordsOf } from './names.ts';

/** The name is a known word, or has one in it, or leaves it to the content. */
const [NAMED, PARTLY, GUESSED] = [3, 2, 1];
/** Names for the kind of thing that a record is about. */
const KINDS = ['type', 'types', 'effect', 'effects', 'ability', 'abilities', 'traits'];

export const isUnknown = ({ name }: Field): boolean => rolesOf(name).length === 0;
export const isText = ({ name }: Field): boolean => isNamed(name, 'text');
const isReadable = ({ content }: Field): boolean => content !== 'code' && content !== 'date';

/** The whole name is enough for anything readable. Part of a name needs one of the `usual` contents too. */
export function byName(field: Field, role: FieldRole, ...usual: Content[]): number {
  const isUsual = usual.includes(field.content);
  if (isNamed(field.name, role)) return isUsual || isReadable(field) ? NAMED : 0;
  return isUsual && isPartly(field.name, role) ? PARTLY : 0;
}

export function asQuestion(field: Field): number {
  const mayAsk = isUnknown(field) || isNamed(field.name, 'title', 'name', 'text', 'subject', 'section');
  if (mayAsk) return field.content === 'question' ? GUESSED : 0;
  return byName(field, 'question', 'question', 'prose');
}

/** Beside a question, "No" and "2" are answers too. */
export function asAnswer(field: Field, asks: boolean): number {
  if (asks && isNamed(field.name, 'answer')) return NAMED;
  const isBrief = asks && field.content === 'label' && rolesOf(field.name).at(-1) === 'answer';
  return isBrief ? PARTLY : byName(field, 'answer', 'prose');
}

/** One side of an erratum, such as "Old text". A few words count only if the other side `isPaired` with them. */
export function asWording({ name, content }: Field, side: 'old' | 'new', isPaired: boolean): number {
  const words = wordsOf(name).join(' ');
  if (content === 'prose') return opensWith(side, words) ? GUESSED : 0;
  return isPaired && content === 'label' && isCue(side, words) ? GUESSED / 2 : 0;
}

/** All that fit score the same, since a record may have both errata and clarifications. */
export function asRuling(field: Field, asks: boolean): number {
  const { name, content } = field;
  if (isNamed(name, 'ruling')) return asks || isReadable(field) ? NAMED : 0;
  const isAside = isPartly(name, 'extra', 'title') || /html|\./i.test(name);
  return content === 'prose' && isPartly(name, 'ruling') && !isAside ? NAMED : 0;
}

/** Where no name says "ruling", the most prose wins. A field called "text" counts `textWeight` times. */
export function asUnnamedAnswer(field: Field, asks: boolean, textWeight: number): number {
  const { name, content, sample, isList } = field;
  const mayBeBrief = isText(field)
    ? asks || isReadable(field)
    : asks && isUnknown(field) && isReadable(field);
  const mayBeLong = isUnknown(field) || isNamed(name, 'extra') || isPartly(name, 'text');
  const fits = mayBeBrief || (mayBeLong && content === 'prose');
  if (!fits || isCue('example', name) || isCue('source', name)) return 0;
  // A list stands for several texts, and HTML is often a copy of the field beside it.
  const weight = (isText(field) ? textWeight : 1) * (isList ? 4 : 1) * (/html/i.test(name) ? 0.5 : 1);
  return (sample.join('').length / sample.length) * weight;
}

export function asDate(field: Field): number {
  if (field.content === 'date') return isPartly(field.name, 'date') ? NAMED : Number(isUnknown(field));
  return Math.min(PARTLY, byName(field, 'date', 'code'));
}

/** A card's name is best, then any name, then a card's slug, then a title. A form's "Name" is whoever filled it in. */
export function asSubject(field: Field, isForm: boolean): number {
  const { name, content } = field;
  if (!isReadable(field) || content === 'question') return 0;
  if (isNamed(name, 'subject')) return NAMED;
  if (isPartly(name, 'subject') && !isPartly(name, 'wrapper')) return isPartly(name, 'id') ? 0.5 : GUESSED;
  if (isNamed(name, 'name') && !isForm) return 0.75;
  return isNamed(name, 'title') ? 0.25 : 0;
}

/** A field of capitalised names that differ, such as "boat" or "subtype". "notType" says what a ruling is not about. */
export function holdsNames(field: Field): boolean {
  const { name, content, sample } = field;
  const mayName =
    isUnknown(field) || isText(field) || isPartly(name, 'name') || KINDS.includes(name.toLowerCase());
  const isConstant = sample.length > 2 && new Set(sample).size === 1;
  if (!mayName || content !== 'label' || isConstant || wordsOf(name)[0] === 'not') return false;
  return mostly(sample, (text) => /^\P{Ll}./u.test(text) && !announces(text));
}
