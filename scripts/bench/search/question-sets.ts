// Questions on a content folder, each naming its right rulings by slug.
import path from 'node:path';
import { badRow, readTable } from './table.ts';

export interface Question {
  text: string;
  /** Slugs or ids, any of which may come first. */
  answers: string[];
  /** True with no `answers` means that the import lost the answer, which counts as a miss. */
  answerable: boolean;
  language?: string;
  style?: string;
}

export const QUESTION_SETS = ['tuning', 'on-topic', 'set-aside'] as const;

export function questionFile(set: (typeof QUESTION_SETS)[number]): string {
  return path.join(import.meta.dirname, '../../../tests/search/questions', `${set}.tsv`);
}

/** Under a heading row, each line holds a question, a tab, and its answers with commas between. */
export function readQuestions(file: string, rulingIds: readonly string[]): Question[] {
  return readTable(file).rows.map(({ place, cells: [text = '', listed = ''] }) => {
    const answers = listed.split(/[\s,|]+/).filter(Boolean);
    const unknown = answers.find((answer) => !rulingIds.some((id) => names(answer, id)));
    if (unknown) throw badRow(place, `There is no ruling "${unknown}".`, 'Correct the slug.');
    return { text, answers, answerable: answers.length > 0 };
  });
}

export function names(answer: string, id: string): boolean {
  return id === answer || id.endsWith(`/${answer}`);
}
