import { decodeText } from '../../decode.ts';
import { splitFrontmatter } from '../frontmatter.ts';
import { plainLines, withLineEndsOf } from '../line-ends.ts';
import { overwriteValue } from '../yaml/edit.ts';

/** A file's text with its own line ends and byte order mark, so that the form can hand it back unchanged. */
export function exactText(bytes: Uint8Array): string {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  return /[\0\uFFFD]/.test(text) ? (decodeText(bytes) ?? '') : text;
}

/** Review notes are not published. A reminder takes their place, so that an edit leaves the ruling marked. */
export function withoutReviewNotes(source: string, reminder: string): string {
  const text = plainLines(source);
  const yaml = splitFrontmatter(text)?.yaml ?? '';
  return withLineEndsOf(
    source,
    text.replace(yaml, () => overwriteValue(yaml, ['review'], JSON.stringify(reminder))),
  );
}
