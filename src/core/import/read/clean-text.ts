import { decodeText } from '../../decode.ts';
import { InputError } from '../../problem.ts';
import { empty, SAVE_AS_TEXT } from './refusals.ts';

const TERMINAL_COLOUR = /\p{Cc}(?<![\t\n])\[[\d;]*m/gu;

/** Text with ordinary spaces and letters, and no invisible characters. */
export function cleanText(text: string): string {
  return text
    .replace(TERMINAL_COLOUR, '')
    .normalize('NFC')
    .replace(/[\uFB00-\uFB06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/[\f\v\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\t\n]|[\u00AD\u200B\uFEFF]/gu, '')
    .replace(/[^\P{Zs} ]/gu, ' ');
}

/** The text of a file, which is refused if it is binary or blank. */
export function textOfFile(file: string, bytes: Uint8Array): string {
  const decoded = decodeText(bytes);
  const sample = decoded?.slice(0, 10_000) ?? '';
  const controls = sample.match(/[^\P{Cc}\t\n\f\v]/gu)?.length ?? 0;
  if (decoded === undefined || controls > Math.max(2, sample.length / 50)) {
    throw new InputError(`${file} is not a text file.`, SAVE_AS_TEXT);
  }
  if (!/[^\s\p{Cc}\u00AD\u200B]/u.test(decoded)) throw empty(file);
  return decoded;
}
