/** What JSON, YAML and sheets are all read into: values that know their line. */
import { InputError } from '../../../problem.ts';
import { cleanText } from '../clean-text.ts';

export type Fields = Map<string, Data>;

export interface Data {
  line: number;
  value: string | Data[] | Fields;
}

export const MAX_DEPTH = 100;

export function limitDepth(file: string, line: number, depth: number): void {
  if (depth <= MAX_DEPTH) return;
  throw new InputError(
    `${file}:${line}: the data is nested over the limit of ${MAX_DEPTH} levels.`,
    'Export the list of rulings alone.',
  );
}

/** Escapes in JSON and YAML can spell characters that the file itself could not hold. */
export function clean(text: string): string {
  return /[^ -~]/.test(text) ? cleanText(text.replace(/\p{Cs}/gu, '\uFFFD').replace(/\r\n?/g, '\n')) : text;
}

export const textOfData = (data?: Data): string => (typeof data?.value === 'string' ? data.value.trim() : '');

export function setOnce(file: string, map: Fields, key: string, data: Data): void {
  if (map.has(key)) {
    throw new InputError(
      `${file}:${data.line}: "${key.slice(0, 60)}" is given twice in one record, so one would be lost.`,
      'Start a new record there, or join the two.',
    );
  }
  map.set(key, data);
}
