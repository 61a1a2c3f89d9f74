/** Lines that are about the document and not the game: contents lists, credits, buttons and ornaments. */
import { visit } from 'unist-util-visit';
import { hasHidden } from '../hidden.ts';
import { hasCue, isCue, opensWith } from '../languages/index.ts';
import { endsSentence, isQuestion, isTitleCase, words } from '../prose.ts';
import { textOf } from '../tree.ts';
import { isName } from './kinds.ts';
import { give, type Line } from './line.ts';

export const CREDIT = 'a credit or dateline';
const NAVIGATION = 'a contents list or navigation';
const LEADER = /(?:[.·…_] ?){4} ?\w[\w., –-]{0,20}$/;
const PAGE_AT_END = /[\s,.]\d{1,4}$/;
/** As a forum heads a post. Its time tells it from "The designer wrote:", which is part of an answer. */
const POST_HEADER =
  /^(?:\S+(?: \S+)? (?:wrote: ?↑?|— )|(?:Post(?:ed)? ?)?by \S+(?: \S+)? » )[\p{L}\d ,./-]{6,30} \d\d?:\d\d(?: ?[ap]m)?$/iu;
const FEWEST_ENTRIES = 3;

function drop(line: Line, reason: string): void {
  if (!line.role) line.reason = reason;
  give(line, 'boilerplate', 0.9);
}

function isAnchor({ node, text, bullet }: Line): boolean {
  let linked = 0;
  visit(node, 'link', (link) => {
    if (link.url.includes('#')) linked += textOf(link).length + 1;
  });
  return (
    node.type === 'paragraph' &&
    linked > text.length * 0.85 &&
    (bullet !== undefined || !text.includes('://'))
  );
}

/** A run of lines that each cite a page, link to an anchor, or come again further down. */
function dropContents(lines: Line[]): void {
  const keys = lines.map(({ text }) =>
    text.length > 300 ? '' : words(text.toLowerCase().replace(/\d+/g, '')).join(' '),
  );
  const lastSeen = new Map(keys.map((key, index) => [key, index]));
  const recurs = (index: number): boolean => !!keys[index] && (lastSeen.get(keys[index]) ?? 0) > index;
  for (let start = 0; start < lines.length; start++) {
    const titled = isCue('contents', lines[start]?.text ?? '');
    const seen = new Set<string | undefined>();
    let end = start + Number(titled);
    for (let at = end; at < lines.length && at < end + (titled ? 3 : 1); at++) {
      const line = lines[at] as Line;
      const { text, meaning, node } = line;
      const certain = LEADER.test(text.slice(-60)) || isAnchor(line);
      const prose = (endsSentence(text) && !isQuestion(text)) || (meaning && meaning !== 'question');
      if (!certain && (prose || seen.has(keys[at]) || (node.type === 'heading' && !recurs(at)))) break;
      if (certain || recurs(at) || (titled && text.length < 80 && PAGE_AT_END.test(text))) end = at + 1;
      seen.add(keys[at]);
    }
    const run = lines.slice(start, end);
    const early = start < Math.max(10, lines.length / 10);
    const listed = titled || (early && run.length > FEWEST_ENTRIES);
    for (const line of run)
      if (listed || LEADER.test(line.text.slice(-60)) || (isAnchor(line) && (run.length > 1 || line.bullet)))
        drop(line, NAVIGATION);
    start = Math.max(start, end - 1);
  }
}

/** "Box art: Ann Example, Bo Sample". */
function creditsPeople({ lead, meaning, text, end }: Line): boolean {
  const names = text.slice(end).replace(/\b(?:and|the|van|von|de)\b/g, '');
  return lead !== undefined && !meaning && isTitleCase(names) && words(names).length > 1 && !/\d/.test(names);
}

/** A last line that is set apart from the rulings, and rules nothing. */
function closes(line: Line, before: Line): boolean {
  const { text, look, weight, meaning, number, reference, containers } = line;
  const apart =
    look.ruled ||
    weight === 'italic' ||
    look.centred ||
    before.role === 'boilerplate' ||
    (endsSentence(before.text) && isName(line, false));
  const marked = meaning ?? number ?? reference ?? containers[0];
  return (
    Boolean(apart) &&
    !marked &&
    text.length < 200 &&
    !hasCue('normative', text) &&
    !/[?:]$/.test(before.text) &&
    !hasHidden(line.node)
  );
}

export function dropBoilerplate(lines: Line[]): void {
  dropContents(lines);
  // What a page has above its one main heading is the site's.
  const mains = lines.flatMap(({ node }, index) =>
    node.type === 'heading' && node.depth === 1 ? index : [],
  );
  const above = mains.length === 1 ? lines.slice(0, mains[0]) : [];
  if (above.length < 15 && !above.some(({ text, node }) => endsSentence(text) || node.type === 'heading'))
    for (const line of above) drop(line, NAVIGATION);
  lines.forEach((line, index) => {
    const { text, node } = line;
    if (node.data?.unfolds || node.data?.fold || hasHidden(node) || text.length > 600) return;
    const atEdge = index < 5 || index >= lines.length - 5;
    if (!/[\p{L}\p{N}]/u.test(text)) drop(line, 'an ornament');
    else if (isCue('navigation', text) || /^(?:click|tap) (?:on|here) [^.?]{0,60}\.?$/i.test(text))
      drop(line, NAVIGATION);
    else if (POST_HEADER.test(text)) drop(line, 'the header of a post');
    else if (line.meaning === 'question' || line.meaning === 'answer') return;
    else if (
      /©|\(c\) \d{4}/i.test(text.slice(0, 60)) ||
      (opensWith('credit', text) && (atEdge || text.length < 200) && !isCue('about', text))
    )
      drop(line, CREDIT);
    else if (atEdge && text.length < 200 && hasCue('credit', text) && !isQuestion(text) && index > 0)
      drop(line, CREDIT);
  });
  const [before, end] = lines.slice(-2);
  if (before && end && lines.length > 8 && closes(end, before)) drop(end, CREDIT);
  // Credits come in runs. Beside one that is sure, or at the very end, a list of people is another.
  const goesOn = (line: Line, beside: Line | undefined): boolean =>
    creditsPeople(line) && (beside ? beside.reason === CREDIT : true);
  const last = lines.slice(-2).every(creditsPeople) && lines.length > 4;
  lines.forEach((line, index) => index > 0 && goesOn(line, lines[index - 1]) && drop(line, CREDIT));
  for (let index = lines.length - (last ? 1 : 2); index >= 0; index--)
    if (goesOn(lines[index] as Line, lines[index + 1])) drop(lines[index] as Line, CREDIT);
}
