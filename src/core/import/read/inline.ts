/** The words of a paragraph: its lines joined, with their bold, italic, strikes and addresses. */
import type { PhrasingContent } from 'mdast';
import { isAlike, type Line, type Run } from './lines.ts';

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}、。，？！ー]$|\S-$/u;
const ADDRESS = /(https?:\/\/[^\s<>]*[^\s<>.,;:!?)”’"'])/;

/** The document's own words, by which a hyphen that breaks a word is told from one that belongs in it. */
export function vocabularyOf(lines: { text: string }[]): Set<string> {
  return new Set(
    lines.flatMap(({ text }, index) => {
      const words = text.toLowerCase().match(/\p{L}[\p{L}-]*/gu) ?? [];
      return words.slice(lines[index - 1]?.text.endsWith('-') ? 1 : 0);
    }),
  );
}

function breaksWord(before: string, after: string, vocabulary: Set<string>): boolean {
  if (!before.endsWith('-')) return false;
  const head = /[\p{L}-]*\p{L}(?=-$)/u.exec(before.slice(-60))?.[0].toLowerCase();
  const tail = /^\p{L}[\p{L}-]*/u.exec(after)?.[0] ?? '';
  if (!head || !tail || vocabulary.has(`${head}-${tail.toLowerCase()}`)) return false;
  if (vocabulary.has(head + tail.toLowerCase())) return true;
  const compound = (head + tail).includes('-') || (vocabulary.has(head) && vocabulary.has(tail));
  return !compound && tail === tail.toLowerCase();
}

function toNodes({ text, bold, italic, struck, estimated }: Run): PhrasingContent[] {
  const value = text.replace(/\s+/g, ' ');
  const marked = (bold || italic || struck) && value.trim();
  let nodes = (marked || value).split(ADDRESS).flatMap((part, index): PhrasingContent[] => {
    const node = { type: 'text', value: part } as const;
    return part ? [index % 2 ? { type: 'link', url: part, children: [node] } : node] : [];
  });
  if (!marked) return nodes;
  if (struck) nodes = [{ type: 'delete', children: nodes, ...(estimated && { data: { estimated } }) }];
  if (italic) nodes = [{ type: 'emphasis', children: nodes }];
  if (bold) nodes = [{ type: 'strong', children: nodes }];
  return value.endsWith(' ') ? [...nodes, { type: 'text', value: ' ' }] : nodes;
}

/** A space belongs to the run before it. */
export function inline(lines: Line[], vocabulary: Set<string>): PhrasingContent[] {
  const runs: Run[] = [];
  lines.forEach((line, index) => {
    const next = lines[index + 1];
    for (const run of line.runs) {
      let { text } = run;
      if (next && run === line.runs.at(-1)) {
        if (breaksWord(line.text, next.text, vocabulary)) text = text.slice(0, -1);
        else if (!UNSPACED.test(line.text.slice(-2))) text += ' ';
      }
      const last = runs.at(-1);
      if (last && isAlike(last, run)) last.text += text;
      else runs.push({ ...run, text });
    }
  });
  return runs.flatMap(toNodes);
}
