import { MAX_ENTRY_BYTES } from '../content/limits.ts';
import { InputError } from '../problem.ts';

export const MAX_FILE_BYTES = 50_000_000;
const MAX_RULINGS = 20_000;

/** A line that is certain to open a ruling: a marked, bold or heading question. */
const SURE_QUESTION = /^(?:[#*_> -]{0,9}(?:Q|Question) ?\d*:|#{1,6} .{1,400}\?$|\*\*[^*\n]{1,400}\?\*\*)/gm;

export function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

export function limitSize(file: string, bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new InputError(
    `${file} is over the limit of ${MAX_FILE_BYTES / 1e6} MB.`,
    'Split it into smaller files.',
  );
}

/** Turns a stack or a string that a document has overflowed into a refusal that names it. */
export async function withinLimits<Result>(
  file: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (fault) {
    if (!(fault instanceof RangeError)) throw fault;
    throw new InputError(
      `${file} is nested too deeply, or has too long a passage, to be read.`,
      'Flatten its lists and quotations, or split it up.',
    );
  }
}

export function limitRulings(file: string, count: number): void {
  if (count <= MAX_RULINGS) return;
  const cause = `${file} is over the limit of ${MAX_RULINGS.toLocaleString('en')} rulings.`;
  throw new InputError(cause, 'Split it into smaller files.');
}

/** Refuses an oversized FAQ before the cost of parsing it. */
export function limitQuestions(file: string, text: string): void {
  limitRulings(file, text.match(SURE_QUESTION)?.length ?? 0);
}

/** No line holds several rulings' worth of text, even where its breaks were lost. */
export function limitLines(file: string, text: string): void {
  text.split('\n').forEach((line, index) => {
    if (line.length > MAX_ENTRY_BYTES * 4 && !line.includes(';base64,')) limitEntry(file, index + 1, line);
  });
}

export function limitEntry(file: string, line: number, text: string): void {
  if (byteLength(text) <= MAX_ENTRY_BYTES) return;
  throw new InputError(
    `${file}:${line}: one ruling would be over the limit of ${MAX_ENTRY_BYTES / 1000} kB.`,
    'Put a heading or a "Q:" line before each ruling, so that they can be told apart.',
  );
}
