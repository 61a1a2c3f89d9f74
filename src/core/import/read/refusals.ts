/** What the keeper is told of a file that cannot be read, in the same words for every format. */
import { InputError } from '../../problem.ts';

export const SAVE_AS_TEXT = 'Save it as plain text (.txt), Word (.docx), HTML or PDF, and import that.';
export const USE_OCR = 'Run it through text recognition (OCR), and import the result.';

export const empty = (file: string): InputError =>
  new InputError(`${file} is empty.`, 'Check that it was saved, and that it is the right file.');

export const damaged = (file: string): InputError =>
  new InputError(`${file} is cut short or damaged.`, 'Download or save it again.');

export const encrypted = (file: string): InputError =>
  new InputError(
    `${file} is protected by a password.`,
    'Open it, save a copy with no password, and import that.',
  );

export const tooDeep = (file: string): InputError =>
  new InputError(
    `${file} is nested too deeply to be read.`,
    'Flatten its lists and quotations, or save it as plain text.',
  );

export const overLimit = (file: string, limit: string): InputError =>
  new InputError(`${file} is over the limit of ${limit}.`, 'Split it into smaller files.');

export const unsupported = (file: string, kind: string, hint: string): InputError =>
  new InputError(`${file} is ${kind}, which Casebook cannot import.`, hint);
