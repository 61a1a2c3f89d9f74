import { readFileSync } from 'node:fs';
import path from 'node:path';

export interface Question {
  text: string;
  /** Slugs or ids, any of which may come first. None means that no answer should be given. */
  answers: string[];
}

export const QUESTION_SETS = ['tuning', 'on-topic', 'set-aside'] as const;

export function questionFile(set: (typeof QUESTION_SETS)[number]): string {
  return path.join(import.meta.dirname, '../../../tests/search/questions', `${set}.tsv`);
}

/** Under a heading row, each line holds a question, a tab, and its answers with commas between. */
export function readQuestions(file: string, rulingIds: readonly string[]): Question[] {
  const lines = readFileSync(file, 'utf8').split(/\r?\n/);
  const questions = lines.flatMap((line, index) => {
    if (index === 0 || !line.trim()) return [];
    const [text = '', listed = ''] = line.split('\t');
    const answers = listed.split(/[\s,|]+/).filter(Boolean);
    const unknown = answers.find((answer) => !rulingIds.some((id) => names(answer, id)));
    if (unknown) throw new Error(`${file}:${index + 1}: there is no ruling "${unknown}". Correct the slug.`);
    return { text, answers };
  });
  if (questions.length === 0) throw new Error(`${file} has no questions under its heading row.`);
  return questions;
}

export function names(answer: string, id: string): boolean {
  return id === answer || id.endsWith(`/${answer}`);
}
