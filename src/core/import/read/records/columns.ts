/** Which field of a table is which. Each meaning in turn takes the keeper's choice, or the best-scoring fields left. */
import { isSuperseded } from '../../structure/opening.ts';
import type { FieldMeaning } from '../../types.ts';
import { Pool, type Field } from './fields.ts';
import { isNamed, isPartly, keyOf, lettersOf, refersToCard, wordsOf, type Steered } from './names.ts';
import * as score from './scores.ts';
import { BARE, type Table } from './tables.ts';

/** How well a table shows that it holds rulings. Only a file's best tables are imported. */
export const EVIDENCE = { none: 0, content: 1, text: 2, named: 3, steered: 4 };

/** A `statement` is a ruling of its own even where the record also has a question, as errata are. */
export type Columns = Record<
  Exclude<FieldMeaning, 'skip'> | 'statement' | 'title' | 'status' | 'id',
  string[]
>;

export interface Choice {
  table: Table;
  columns: Columns;
  evidence: number;
  /** Fields between which only the keeper can choose. One alone may be a card's own text. */
  rivals: string[];
}

type Rulings = Pick<Columns, 'question' | 'old' | 'answer' | 'statement'> &
  Pick<Choice, 'evidence' | 'rivals'>;

/** Where no name says "ruling": the likeliest field, with any that is about as likely, or numbered like it. */
function takeLikeliest(pool: Pool, asks: boolean, textWeight: number): string[] {
  // A sheet's column of notes is long, but seldom the ruling.
  const weight = ({ name }: Field): number => (pool.table.isSheet && isNamed(name, 'extra') ? 0.1 : 1);
  const [best, second] = pool.free
    .map((field) => ({ ...field, points: score.asUnnamedAnswer(field, asks, textWeight) * weight(field) }))
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points);
  if (!best) return [];
  if (score.isText(best)) return pool.take(({ name }) => lettersOf(name) === lettersOf(best.name));
  const isClose = second && best.points < second.points * 1.5 && [best, second].every(score.isUnknown);
  return pool.take(({ name }) => name === best.name || (isClose && name === second.name));
}

function takeRulings(pool: Pool, isInCard: boolean): Rulings {
  const { table, all } = pool;
  let question = pool.best('question', (field) => (all.length > 1 ? score.asQuestion(field) : 0));
  const asks = question.length > 0;
  const hasNew = all.some((field) => score.asWording(field, 'new', true));
  const labels = all.map(({ name }) => wordsOf(name).join(' '));
  const old = pool.best('old', (field) =>
    isSuperseded(wordsOf(field.name).join(' '), labels) ? 1 : score.asWording(field, 'old', hasNew),
  );
  let answer = pool.best('answer', (field) => score.asAnswer(field, asks));
  // The keeper's choice of answer leaves no other field a ruling.
  const statement = pool.given('answer')[0]
    ? []
    : [
        ...pool.best('statement', (field) => score.asRuling(field, asks)),
        ...pool.best('statement', (field) => score.asWording(field, 'new', old.length > 0)),
      ];
  const announced = table.announced || asks;
  let evidence = announced || answer[0] || statement[0] ? EVIDENCE.named : EVIDENCE.content;
  let rivals: string[] = [];

  if (!answer[0] && (!statement[0] || (asks && pool.free.some(score.isText)))) {
    // A list of cards has a "text" too, which is no ruling.
    const isOfCard = ({ name }: Field): boolean =>
      (isPartly(name, 'decoy') && !isPartly(name, 'id')) || (isInCard && isNamed(name, 'name'));
    const isCommon = ({ name }: Field): boolean =>
      table.rows.filter(({ cells }) => cells.has(name)).length > table.rows.length / 5;
    const isCardList = !announced && pool.free.filter(isOfCard).some(isCommon);
    answer = takeLikeliest(pool, asks, isCardList ? 0.01 : announced ? 50 : 2);
    const isText = isNamed(answer[0] ?? '', 'text');
    if (isText ? isCardList : answer.length > 1 && !table.isSheet) rivals = answer;
    else if (isText) evidence = Math.max(evidence, EVIDENCE.text);
    // A sheet reads from left to right: first the case, then the decision.
    else if (answer.length > 1 && !asks) question = answer.splice(0, 1);
  }
  if (!answer[0]) answer = statement.splice(0);
  // Under a key such as "errata", a lone field is the ruling whatever its name.
  if (!answer[0] && announced && all.length === 1) answer = pool.take(({ content }) => content === 'prose');

  // Among records with an answer or an erratum, some may have only a text or a note.
  const isInstead = ({ name, content }: Field): boolean =>
    content === 'prose' &&
    isNamed(name, 'text', 'extra') &&
    !table.rows.some(({ cells }) => cells.has(name) && cells.has(answer[0] ?? name));
  if (evidence === EVIDENCE.named) statement.push(...pool.take(isInstead));
  const bare = all.find(({ name }) => name === BARE)?.content;
  if (bare === 'prose' || bare === 'question' || (announced && bare === 'label')) {
    statement.push(BARE);
    evidence = Math.max(evidence, EVIDENCE.text);
  }
  return { question, old, answer, statement, evidence, rivals };
}

/** With no field named as the subject, the first field of names is taken for it, and the others are keywords. */
function takeSubjects(pool: Pool, ruling?: string): Pick<Columns, 'subject' | 'keywords'> {
  const { table, all } = pool;
  const isForm = table.isSheet === true && all.some(({ name }) => keyOf(name) === 'timestamp');
  const subject = pool.best('subject', (field) => score.asSubject(field, isForm));
  const keywords = [...pool.given('keywords'), ...pool.take(({ name }) => isPartly(name, 'tags'))];
  const isUnderCard = table.rows.some(({ above }) => above.at(-1)?.isCard);
  if (subject[0] || isForm || isUnderCard) return { subject, keywords };

  // In a sheet, an unknown column after the ruling is more likely a person than a subject.
  const trailing = new Set(table.isSheet ? all.slice(all.findIndex(({ name }) => name === ruling)) : []);
  const names = pool.take(
    (field) => score.holdsNames(field) && !(trailing.has(field) && score.isUnknown(field)),
  );
  return { subject: names.slice(0, 1), keywords: [...keywords, ...names.slice(1)] };
}

export function columnsOf(table: Table, steered: Steered, isInCard: boolean): Choice {
  const pool = new Pool(table, steered);
  const { evidence, rivals, ...rulings } = takeRulings(pool, isInCard);
  const { question, answer, statement } = rulings;
  const columns = {
    ...rulings,
    date: pool.best('date', score.asDate),
    ...takeSubjects(pool, question[0] ?? answer[0]),
    // A title that asks only repeats the question.
    title: pool.take(({ name, content }) => isNamed(name, 'title') && content !== 'question'),
    author: pool.best('author', (field) =>
      field.content === 'label' ? score.byName(field, 'author', 'label') : 0,
    ),
    section: pool.best('section', (field) => score.byName(field, 'section')),
    phase: pool.best('phase', (field) => score.byName(field, 'phase', 'label')),
    status: pool.best('status', (field) => score.byName(field, 'status')),
    note: [...pool.given('note'), ...pool.take(({ name }) => isNamed(name, 'extra'))],
    id: pool.take(
      ({ name, content }) => content === 'code' && (refersToCard(name) || ['code', 'uuid'].includes(name)),
    ),
  };
  const isSteered = [...answer, ...table.name.split('.')].some((name) => steered(name) === 'answer');
  // The description of a file as a whole is no ruling.
  const isAboutFile =
    evidence < EVIDENCE.named && answer[0] === 'description' && !table.name && table.rows.length === 1;
  if (isAboutFile || answer.length + statement.length === 0)
    return { table, columns, rivals, evidence: EVIDENCE.none };
  return { table, columns, rivals, evidence: isSteered ? EVIDENCE.steered : evidence };
}
