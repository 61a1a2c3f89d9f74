import { splitFrontmatter } from '../frontmatter.ts';
import { plainLines, withLineEndsOf } from '../../line-ends.ts';
import { overwriteValue } from '../yaml/edit.ts';

/** Review notes are not published. A reminder takes their place, so that an edit leaves the ruling marked. */
export function withoutReviewNotes(source: string, reminder: string): string {
  const text = plainLines(source);
  const yaml = splitFrontmatter(text)?.yaml ?? '';
  return withLineEndsOf(
    source,
    text.replace(yaml, () => overwriteValue(yaml, ['review'], JSON.stringify(reminder))),
  );
}
