import { diffArrays } from 'diff';

/** With `\n` line ends and no byte order mark, as the parsers and the YAML editor take it. */
export function plainLines(source: string): string {
  return source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

/** Undoes `plainLines` after an edit. Unchanged lines keep their own ends, and new ones end as the first does. */
export function withLineEndsOf(source: string, text: string): string {
  const mark = source.startsWith('\uFEFF') ? '\uFEFF' : '';
  const ends = source.match(/\r\n?|\n/g) ?? [];
  const usual = ends[0] ?? '\n';
  if (ends.every((end) => end === usual)) return mark + text.replaceAll('\n', usual);
  const linesOf = (whole: string): string[] => whole.split(/(?<=\n)/);
  let at = 0;
  const lines = diffArrays(linesOf(plainLines(source)), linesOf(text)).flatMap(({ value, added, removed }) =>
    value.map((line) => {
      const end = added ? usual : (ends[at++] ?? usual);
      return removed ? '' : line.replace('\n', end);
    }),
  );
  return mark + lines.join('');
}
