/** Which field of a table is which: by the keeper's word, then by name, then by content. */
import { isCue, opensWith } from '../../languages/index.ts';
import { isQuestion, words } from '../../prose.ts';
import type { FieldMeaning } from '../../types.ts';
import { fieldsOf, SAMPLE, withoutTags, type Fields } from './fields.ts';
import {
  isNamed,
  isPartly,
  keyOf,
  lettersOf,
  refersToCard,
  rolesOf,
  wordsOf,
  type Steered,
} from './names.ts';
import { BARE, type Table } from './tables.ts';

/** How well a table shows that it holds rulings. Only a file's best tables are imported. */
export const EVIDENCE = { none: 0, content: 1, text: 2, named: 3, steered: 4 };

/** A `statement` is a ruling of its own even where the record also has a question, as errata are. */
export type Columns = Record<
  Exclude<FieldMeaning, 'skip'> | 'statement' | 'title' | 'status' | 'id',
  string[]
>;

export interface Choice {
  columns: Columns;
  evidence: number;
  /** Fields between which only the keeper can choose. One alone may be a card's own text. */
  rivals: string[];
}

const first = (names: string[]): string[] => names.slice(0, 1);
const mean = (values: number[]): number => values.reduce((sum, one) => sum + one, 0) / (values.length || 1);

function takeQuestion({
  take,
  given,
  exact,
  loose,
  unknown,
  mostly,
  readable,
  prose,
  all,
}: Fields): string[] {
  const others = [...exact('title', 'name', 'text', 'subject', 'section'), ...unknown()];
  return take(
    given('question'),
    exact('question').filter(readable),
    loose('question').filter(mostly((text) => text.includes('?'))),
    first(loose('question').filter(prose)),
    all.length > 1 ? first(others.filter(mostly(isQuestion))) : [],
  );
}

/** Whether one field is the other with a few words changed. */
function rewords({ rows }: Table, names: string[]): boolean {
  const both = rows.filter(({ cells }) => names.every((name) => cells.has(name))).slice(0, SAMPLE);
  const shares = both.map(({ cells }) => {
    const [old = [], now = []] = names.map((name) => words(withoutTags(cells.get(name)?.[0])));
    const kept = new Set(now);
    return old.filter((word) => kept.has(word)).length / Math.max(old.length, now.length, 1);
  });
  return mean(shares) > 0.55 && mean(shares) < 1;
}

/** The fields of an erratum's old and new wording: by both their names, or else by their likeness. */
function findChange({ table, free, prose }: Fields): string[] {
  const [before = [], after = []] = (['old', 'new'] as const).map((cue) =>
    free().filter((name) => (prose(name) ? opensWith : isCue)(cue, wordsOf(name).join(' '))),
  );
  // "From" and "To" over a few words each are a change only where nothing else is the ruling.
  const isAlone = !free().some((name) => isNamed(name, 'answer', 'ruling') && !after.includes(name));
  const [was, now] = [before, after].map((names) => names.find(prose) ?? (isAlone ? names[0] : undefined));
  if (was && now) return [was, now];
  const texts = free()
    .filter((name) => prose(name) && !isPartly(name, 'answer', 'extra'))
    .slice(0, 8)
    .sort(
      (a, b) =>
        Number(after.includes(a) || before.includes(b)) - Number(after.includes(b) || before.includes(a)),
    );
  const pairs = texts.flatMap((old, at) => texts.slice(at + 1).map((now) => [old, now]));
  return pairs.find((pair) => !isPartly(pair[1] ?? '', 'decoy') && rewords(table, pair)) ?? [];
}

/** Where no name says "ruling": the fields that may be it, the one with the most prose first. */
function rankAnswers(fields: Fields, asks: boolean, textWeight: number): [name: string, weight: number][] {
  const { table, all, exact, loose, unknown, prose, readable, sample, isList } = fields;
  const names = new Set([
    ...[...exact('text'), ...(asks ? unknown() : [])].filter(
      (name) => readable(name) || (asks && isNamed(name, 'text')),
    ),
    ...[...unknown(), ...exact('extra'), ...loose('text')].filter(prose),
    ...(table.announced && all.length === 1 ? loose('decoy') : []),
  ]);
  const weightOf = (name: string): number =>
    mean(sample(name).map(({ length }) => length)) *
    (isList(name) ? 4 : 1) *
    (isNamed(name, 'text') ? textWeight : 1) *
    (keyOf(name).includes('html') ? 0.5 : 1) *
    (table.isSheet && isNamed(name, 'extra') ? 0.1 : 1);
  return [...names]
    .filter((name) => !isCue('example', name) && !isCue('source', name))
    .map((name): [string, number] => [name, weightOf(name)])
    .sort((a, b) => b[1] - a[1]);
}

function takeSubject(fields: Fields, answer: string): string[] {
  const { table, all, take, given, exact, loose, unknown, readable, short, dated, mostly } = fields;
  const cards = loose('subject').filter((name) => readable(name) && !isPartly(name, 'wrapper'));
  const leading = unknown().filter((name) => !table.isSheet || all.indexOf(name) < all.indexOf(answer));
  const names = [...loose('name'), ...exact('text'), ...leading].filter(
    (name) => short(name) && !dated(name),
  );
  // A name in a form is that of whoever filled it in.
  const isForm = table.isSheet === true && all.some((name) => keyOf(name) === 'timestamp');
  const isFiled = table.rows.some(({ above }) => above.at(-1)?.isCard);
  return take(
    given('subject'),
    exact('subject').filter(readable),
    first(cards.filter((name) => !isPartly(name, 'id'))),
    isForm ? [] : first(exact('name')),
    first(cards),
    // With no card beside it, a title is what the ruling is about.
    first(exact('title')),
    isForm || isFiled ? [] : first(names.filter(mostly((text) => /^\P{Ll}/u.test(text)))),
  );
}

export function columnsOf(table: Table, steered: Steered, isInCard: boolean): Choice {
  const fields = fieldsOf(table, steered);
  const { take, given, exact, loose, unknown, prose, readable, opaque, short, dated, sample } = fields;
  const question = takeQuestion(fields);
  const asks = question.length > 0;
  // A title that asks only repeats the question.
  take(exact('title').filter(fields.mostly(isQuestion)));
  const isSteered = given('answer').length > 0;
  const [was, now] = isSteered ? [] : findChange(fields);
  const old = take(
    given('old'),
    was ? [was] : [],
    [...loose('answer'), ...loose('ruling')].filter(
      (name) => prose(name) && opensWith('old', wordsOf(name).join(' ')),
    ),
  );
  const answer = take(
    given('answer'),
    exact('answer').filter((name) => asks || readable(name)),
    loose('answer').filter(
      (name) => prose(name) || (asks && rolesOf(name).at(-1) === 'answer' && short(name)),
    ),
  );
  const isRuling = (name: string): boolean =>
    isNamed(name, 'ruling')
      ? asks || readable(name)
      : prose(name) && !isPartly(name, 'extra', 'title') && !/html|\./i.test(name);
  const rulings = isSteered ? [] : take(loose('ruling').filter(isRuling));
  const announced = table.announced || asks || sample('object')[0] === 'ruling';
  const isNamedSo = announced || answer.length + rulings.length > 0 || opensWith('new', now ?? '');
  if (now && !rulings.includes(now)) rulings.push(...take([now]));

  // A list of cards has a "text" too, which is no ruling.
  const isCardList = !announced && (loose('decoy').length > 0 || (isInCard && exact('name').length > 0));
  const isOpen = answer.length === 0 && (rulings.length === 0 || (asks && exact('text').length > 0));
  const [best, second] = isOpen ? rankAnswers(fields, asks, isCardList ? 0.01 : announced ? 50 : 2) : [];
  const isClose = best && second && best[1] < second[1] * 1.5;
  let rivals = isClose ? unknown().filter((name) => name === best[0] || name === second[0]) : [];
  // A sheet reads from left to right: first the case, then the decision.
  if (rivals.length > 1 && table.isSheet && !asks) question.push(...take(first(rivals)));
  // "Rule 1" and "Rule 2" are alike.
  const numbered = best ? exact('text').filter((name) => lettersOf(name) === lettersOf(best[0])) : [];
  answer.push(...take(numbered, question[0] === rivals[0] ? rivals.slice(1) : [], best ? [best[0]] : []));
  const isText = isOpen && isNamed(answer[0] ?? '', 'text');
  if (rivals.length < 2 || table.isSheet) rivals = isCardList && isText ? answer : [];
  const bare = prose(BARE) || (announced && sample(BARE).length > 0 && readable(BARE)) ? [BARE] : [];

  // In one list, some records may have a question and an answer, and others only a text.
  const isInstead = (name: string): boolean => table.rows.every(({ cells }) => !cells.has(name) || !cells.has(answer[0] ?? name));
  if (asks) bare.push(...take(exact('text').filter((name) => prose(name) && isInstead(name))));

  let evidence = EVIDENCE.content;
  if ((isText && !isCardList) || bare.length > 0) evidence = EVIDENCE.text;
  // The description of a file as a whole is no ruling.
  if (answer[0] === 'description' && !table.name && table.rows.length === 1) evidence = EVIDENCE.none;
  if (isNamedSo) evidence = EVIDENCE.named;
  if (isSteered || table.name.split('.').some((key) => steered(key) === 'answer'))
    evidence = EVIDENCE.steered;
  if (answer.length + rulings.length + bare.length === 0) evidence = EVIDENCE.none;

  const dates = loose('date');
  const columns = {
    question,
    old,
    answer: answer.length > 0 ? answer : rulings,
    statement: answer.length > 0 ? [...rulings, ...bare] : bare,
    date: take(
      given('date'),
      dates.filter(dated),
      exact('date'),
      dates.filter(opaque),
      unknown().filter(dated),
    ),
    subject: takeSubject(fields, question[0] ?? answer[0] ?? rulings[0] ?? ''),
    title: take(exact('title')),
    author: take(given('author'), exact('author').filter(short), loose('author').filter(short)),
    section: take(given('section'), exact('section')),
    keywords: take([...given('keywords'), ...loose('tags')]),
    phase: take(given('phase'), loose('phase')),
    status: take(exact('status').filter(readable)),
    note: take([...given('note'), ...exact('extra')]),
    id: fields
      .free()
      .filter((name) => (refersToCard(name) || ['code', 'uuid'].includes(name)) && opaque(name)),
  };
  return { columns, evidence, rivals };
}
