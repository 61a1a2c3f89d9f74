/** Finds contents lists and indexes: runs of lines that each cite a page, link to an anchor, or come again. */
import { visit } from 'unist-util-visit';
import { isCue } from '../languages/index.ts';
import { endsSentence, isQuestion, words } from '../prose.ts';
import { textOf } from '../tree.ts';
import type { Line } from './line.ts';

/** Dots that lead to a page. Those that lead to "30 points" are a price list's. */
const LEADER = /(?:[.·…_] ?){4} ?(?:\p{L}{0,4}\.? ?\d[\d., –-]{0,20}|[ivx]{1,5})$/u;
const PAGE_AT_END = /[\s,.]\d{1,4}$/;
/** With no title over it, a run must be longer than this, and near the start. */
const LONGEST_COINCIDENCE = 3;

const hasLeader = ({ text }: Line): boolean => LEADER.test(text.slice(-60));

/** It is nothing but links to anchors, or "Jump to:" and those. */
function isAnchor({ node, text, bullet, end }: Line): boolean {
  let linked = 0;
  visit(node, 'link', (link) => {
    if (link.url.includes('#')) linked += textOf(link).length + 2;
  });
  return (
    node.type === 'paragraph' &&
    linked > (text.length - end) * 0.85 &&
    (bullet !== undefined || !text.includes('://'))
  );
}

export function contentsLines(lines: Line[]): Line[] {
  const keys = lines.map(({ text }) =>
    text.length > 300
      ? ''
      : words(text.toLowerCase())
          .filter((word) => !/\d/.test(word))
          .join(' '),
  );
  const lastSeen = new Map(keys.map((key, index) => [key, index]));

  /** A titled list may have a line or two that is no entry, such as the letter over part of an index. */
  const endOfRun = (start: number, titled: boolean): number => {
    const seen = new Set<string>();
    let end = start;
    for (let at = start; at < Math.min(lines.length, end + (titled ? 3 : 1)); at++) {
      const [line, key] = [lines[at] as Line, keys[at] ?? ''];
      const recurs = key !== '' && (lastSeen.get(key) ?? 0) > at;
      const isProse =
        (endsSentence(line.text) && !isQuestion(line.text)) || (line.meaning && line.meaning !== 'question');
      if (hasLeader(line) || isAnchor(line)) end = at + 1;
      else if (isProse || seen.has(key) || (line.node.type === 'heading' && !recurs)) break;
      else if (recurs || (titled && line.text.length < 80 && PAGE_AT_END.test(line.text))) end = at + 1;
      seen.add(key);
    }
    return end;
  };

  const found: Line[][] = [];
  for (let start = 0; start < lines.length;) {
    const titled = isCue('contents', lines[start]?.text ?? '');
    const run = lines.slice(start, endOfRun(start + Number(titled), titled));
    const early = start < Math.max(10, lines.length / 10);
    const isEntry = (line: Line): boolean =>
      hasLeader(line) || (isAnchor(line) && (run.length > 1 || line.bullet !== undefined || start < 3));
    found.push(titled || (early && run.length > LONGEST_COINCIDENCE) ? run : run.filter(isEntry));
    start += Math.max(run.length, 1);
  }
  return found.flat();
}
