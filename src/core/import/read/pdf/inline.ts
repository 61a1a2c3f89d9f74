/** The words of a paragraph, with its line ends mended and its bold, italic and strikes kept. */
import type { PhrasingContent } from 'mdast';
import type { Line, Run } from './line.ts';

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}、。]$/u;

/** The document's own words, by which a hyphen that breaks a word is told from one that belongs in it. */
export function vocabularyOf(lines: Line[]): Set<string> {
  const whole = lines.map(({ text }, index) =>
    (lines[index - 1]?.text.endsWith('-') ? text.replace(/^\S+/, '') : text).toLowerCase(),
  );
  return new Set(whole.flatMap((text) => text.match(/\p{L}[\p{L}-]*/gu) ?? []));
}

function breaksWord(before: string, after: string, vocabulary: Set<string>): boolean {
  const head = /[\p{L}-]*\p{L}(?=-$)/u.exec(before.slice(-60))?.[0].toLowerCase();
  const tail = /^\p{Ll}[\p{L}-]*/u.exec(after)?.[0];
  if (!head || !tail || vocabulary.has(`${head}-${tail}`)) return false;
  if (vocabulary.has(head + tail)) return true;
  return !`${head}${tail}`.includes('-') && !(vocabulary.has(head) && vocabulary.has(tail));
}

export function inline(lines: Line[], vocabulary: Set<string>): PhrasingContent[] {
  const runs: Run[] = [];
  for (const line of lines) {
    const end = runs.at(-1);
    if (end && breaksWord(end.text, line.text, vocabulary)) end.text = end.text.slice(0, -1);
    else if (end && !/\S-$/.test(end.text.slice(-2)) && !UNSPACED.test(end.text.slice(-2))) end.text += ' ';
    for (const run of line.runs) {
      const last = runs.at(-1);
      if (last?.bold === run.bold && last.italic === run.italic && last.struck === run.struck)
        last.text += run.text;
      else runs.push({ ...run });
    }
  }
  return runs.flatMap(({ text, bold, italic, struck }): PhrasingContent[] => {
    const value = text.replace(/\s+/g, ' ');
    if (!(bold || italic || struck) || !value.trim()) return [{ type: 'text', value }];
    const space = (present: boolean): PhrasingContent[] => (present ? [{ type: 'text', value: ' ' }] : []);
    let node: PhrasingContent = { type: 'text', value: value.trim() };
    if (struck) node = { type: 'delete', children: [node], data: { estimated: true } };
    if (bold || italic) node = { type: bold ? 'strong' : 'emphasis', children: [node] };
    return [...space(value.startsWith(' ')), node, ...space(value.endsWith(' '))];
  });
}
