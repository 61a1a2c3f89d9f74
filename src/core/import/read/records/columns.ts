/** Which field of a table is which: by the keeper's flags, then by name, then by content. */
import { readDate } from '../../dates.ts';
import { isQuestion } from '../../prose.ts';
import { exactRole, isOpaque, roleOf, sameName, type FieldNames, type Role } from './names.ts';
import { BARE, type Table } from './tables.ts';

/** How well a table shows that it holds rulings. Only a file's best tables are imported. */
export const EVIDENCE = { none: 0, content: 1, text: 2, named: 3, flagged: 4 };

export interface Columns extends Record<
  | 'question'
  | 'answer'
  | 'old'
  | 'subject'
  | 'author'
  | 'date'
  | 'title'
  | 'section'
  | 'tags'
  | 'phase'
  | 'status'
  | 'extra'
  | 'id',
  string[]
> {
  evidence: number;
  /** Fields between which only the keeper can choose. */
  rivals?: { flag: 'question' | 'answer'; names: string[] };
}

const OLD_COLUMN = /^(?:old|original|before)\b/i;
const NEW_COLUMN = /^(?:new|corrected|after|errat(?:a|um))\b/i;
const SAMPLE = 200;

function samplesOf({ rows }: Table): Map<string, string[]> {
  const samples = new Map<string, string[]>();
  for (const { cells } of rows) {
    for (const [name, [text]] of cells) {
      const sample = samples.get(name) ?? [];
      if (text && sample.length < SAMPLE) samples.set(name, sample).get(name)?.push(text);
    }
  }
  return samples;
}

const isProse = (text: string): boolean => /(?:\S+\s+){4}\S|\p{L}[.!。]$/u.test(text.slice(0, 200));

export function columnsOf(table: Table, fields: FieldNames): Columns {
  const samples = samplesOf(table);
  const flagged = (flag: keyof FieldNames): string[] =>
    [...samples.keys()].filter((name) => sameName(name, fields[flag]));
  const free = new Set(
    [...samples.keys()].filter((name) => !Object.values(fields).some((flag) => sameName(name, flag))),
  );
  const mostly =
    (test: (text: string) => unknown) =>
    (name: string): boolean => {
      const sample = samples.get(name) ?? [];
      return sample.filter(test).length * 2 > sample.length;
    };
  const readable = (name: string): boolean => !mostly(isOpaque)(name);
  const withRole = (...roles: (Role | undefined)[]): string[] =>
    roles.flatMap((role) => [...free].filter((name) => roleOf(name) === role));
  const exact = (...roles: Role[]): string[] => withRole(...roles).filter((name) => exactRole(name));
  const take = (...choices: string[][]): string[] => {
    const names = choices.find((choice) => choice.length > 0) ?? [];
    for (const name of names) free.delete(name);
    return names;
  };

  const asking = withRole('title', 'name', undefined, 'text', 'subject', 'section').filter(
    mostly(isQuestion),
  );
  const question = take(
    flagged('question'),
    exact('question').filter(readable),
    withRole('question').filter(mostly(isProse)),
    free.size > 1 ? asking : [],
  );
  const asks = question.length > 0;
  const worded = (label: RegExp): string[] =>
    [...free].filter(
      (name) => label.test(name.replace(/_|(?<=\p{Ll})(?=\p{Lu})/gu, ' ')) && mostly(isProse)(name),
    );
  const [before, after] = [worded(OLD_COLUMN), worded(NEW_COLUMN)];
  const compares =
    !asks &&
    !fields.answer &&
    before.length === 1 &&
    after.length === 1 &&
    withRole('answer', 'ruling').every((name) => after.includes(name));
  const old = take(compares ? before : []);
  const loose = withRole('answer', 'ruling').filter((name) => exactRole(name) || mostly(isProse)(name));
  const named = take(
    flagged('answer'),
    compares ? after : [],
    exact('answer', 'ruling').filter((name) => asks || readable(name)),
    loose.filter(readable),
  );
  const texts = exact('text').filter((name) => asks || readable(name));
  const announced = table.announced || asks || samples.get('object')?.[0] === 'ruling';
  // A list of cards has a "text" too, which is no ruling.
  const isCardList = !announced && withRole('decoy').some(readable);
  const unknown = withRole(undefined, 'text', ...(announced ? ['extra' as const] : []));
  const prose = unknown.filter(mostly(isProse));
  const plainest = texts.filter((name) => !/html|description/i.test(name));
  const answer = take(
    named,
    announced || !isCardList ? plainest : [],
    isCardList ? [] : texts,
    prose,
    announced ? unknown.filter((name) => (asks || name === BARE) && readable(name)) : [],
    withRole('extra').filter(mostly(isProse)),
  );

  let evidence = EVIDENCE.content;
  if (answer.length === 0 || (fields.answer && !table.announced)) evidence = EVIDENCE.none;
  else if (named.length > 0 || announced) evidence = EVIDENCE.named;
  else if (answer.some((name) => texts.includes(name)) && !isCardList) evidence = EVIDENCE.text;
  if (
    flagged('answer').length > 0 ||
    (answer.length > 0 && table.name.split('.').some((step) => sameName(step, fields.answer)))
  )
    evidence = EVIDENCE.flagged;

  // Beside notes, a bare "text" may as well be the card's.
  const beside = evidence === EVIDENCE.text ? withRole(undefined, 'extra').filter(mostly(isProse)) : [];
  const statements = free.has(BARE) && mostly(isProse)(BARE) ? take([BARE]) : [];
  const guessed = answer.length > 0 && answer.every((name) => !roleOf(name));
  const severalAnswers =
    answer.length > 1 && !answer.every((name) => named.includes(name) && exactRole(name));
  const dated = mostly((text) => readDate(text, 'day-first'));
  const dates = withRole('date').filter((name) => !name.includes('.'));
  const date = take(
    flagged('date'),
    dates.filter(dated),
    dates.filter((name) => exactRole(name) || !readable(name)),
    guessed ? withRole(undefined).filter(dated) : [],
  );
  const short = guessed ? withRole(undefined).filter((name) => readable(name) && !mostly(isProse)(name)) : [];
  const slugs = withRole('id').filter((name) => /card|karte|cart[ae]/i.test(name));
  const subject = take(
    flagged('subject'),
    exact('subject').filter(readable),
    withRole('subject').filter((name) => /nam|nom|tit/i.test(name)),
    exact('name'),
    slugs.filter(readable),
    short.length === 1 ? short : [],
  );
  const title = take(exact('title'));
  return {
    evidence,
    question,
    old,
    answer: [...answer, ...statements],
    date,
    // With no card beside it, a title is what the ruling is about.
    subject: subject.length > 0 ? subject : title,
    title: subject.length > 0 ? title : [],
    author: take(flagged('author'), withRole('author').filter(readable)),
    section: take(exact('section')),
    tags: take(withRole('tags')),
    phase: take(withRole('phase')),
    status: take(exact('status').filter(readable)),
    extra: take(exact('extra')),
    id: [...withRole('id', 'subject')].filter(
      (name) => /card|oracle|^(?:code|uuid)$/i.test(name) && !readable(name),
    ),
    ...(question.length > 1 && { rivals: { flag: 'question', names: question } }),
    ...((severalAnswers || beside.length > 0 || (isCardList && named.length === 0)) && {
      rivals: { flag: 'answer', names: [...answer, ...beside] },
    }),
  };
}
