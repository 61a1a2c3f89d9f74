import { names, type Question } from './question-sets.ts';

export interface Reply {
  /** The ids of the rulings found, best first. */
  found: string[];
  /** The first is put forward as the answer. */
  offered: boolean;
}

export type Searcher = (text: string) => Promise<Reply>;

/** A search that does not say how sure it is offers whatever it ranks first. */
export function offeringFirst(found: string[]): Reply {
  return { found, offered: found.length > 0 };
}

export interface Outcome extends Question, Reply {
  /** Of the first right ruling, counted from 1. Infinite if none was found. */
  place: number;
}

export async function ask(searcher: Searcher, questions: readonly Question[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const question of questions) {
    const reply = await searcher(question.text);
    const index = reply.found.findIndex((id) => question.answers.some((answer) => names(answer, id)));
    outcomes.push({ ...question, ...reply, place: index + 1 || Infinity });
  }
  return outcomes;
}

export type Rate = Record<'count' | 'of', number>;

export interface Rates {
  /** The next four are shares of the answerable questions. The first two also count rulings shown as related. */
  first: Rate;
  topThree: Rate;
  answered: Rate;
  answeredRightly: Rate;
  /** Out of all the questions that were offered an answer, answerable or not. */
  offerRight: Rate;
  /** Out of the unanswerable questions. */
  invented: Rate;
}

export function rates(outcomes: readonly Outcome[]): Rates {
  const answerable = outcomes.filter((outcome) => outcome.answerable);
  const unanswerable = outcomes.filter((outcome) => !outcome.answerable);
  const offers = outcomes.filter(({ offered }) => offered);
  return {
    first: share(answerable, ({ place }) => place === 1),
    topThree: share(answerable, ({ place }) => place <= 3),
    answered: share(answerable, ({ offered }) => offered),
    answeredRightly: share(answerable, ({ offered, place }) => offered && place === 1),
    offerRight: share(offers, ({ place }) => place === 1),
    invented: share(unanswerable, ({ offered }) => offered),
  };
}

function share(outcomes: Outcome[], counts: (outcome: Outcome) => boolean): Rate {
  return { count: outcomes.filter(counts).length, of: outcomes.length };
}
