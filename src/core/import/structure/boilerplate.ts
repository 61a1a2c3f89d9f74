/** Lines that are about the document and not the game: navigation, credits and ornaments. */
import { hasHidden } from '../hidden.ts';
import { hasCue, isCue, opensWith } from '../languages/index.ts';
import { endsSentence, isQuestion, isTitleCase, words } from '../prose.ts';
import { POST_HEADER } from './breaks.ts';
import { contentsLines } from './contents.ts';
import { isName } from './kinds.ts';
import { give, runsOf, type Line } from './line.ts';

export const CREDIT = 'a credit or dateline';
const NAVIGATION = 'a contents list or navigation';
const INSTRUCTION = /^(?:click|tap) (?:on|here) [^.?]{0,60}\.?$/i;
/** Only a mail or news program writes these. */
const MAIL_HEADER = /^(?:Message-Id|Newsgroups|Archive-name|Content-Type|MIME-Version): /i;
const SHORT = 200;

function drop(line: Line, reason: string): void {
  if (line.role || hasHidden(line.node)) return;
  line.reason = reason;
  give(line, 'boilerplate', 0.9);
}

/** What a web page has above its one main heading is the site's. */
function aboveMainHeading(lines: Line[]): Line[] {
  const [main, other] = lines.filter(({ node }) => node.type === 'heading' && node.depth === 1);
  const above = main && !other ? lines.slice(0, lines.indexOf(main)) : [];
  return above.length < 15 && !above.some(({ text, node }) => endsSentence(text) || node.type === 'heading')
    ? above
    : [];
}

/** The lines that a mail or news program puts above a message. */
function mailHeaders(lines: Line[]): Line[] {
  return runsOf(lines, ({ look }) => !look.tight)
    .filter((run) => run.some(({ text }) => MAIL_HEADER.test(text)))
    .flatMap((run) => run.filter(({ text }) => /^(?:[\w-]{2,}:|From) /.test(text)));
}

/** "Added: April 2021" under a heading, where it would pass for another. */
function isDateline({ text, node }: Line, previous: Line | undefined): boolean {
  if (node.type !== 'paragraph' || endsSentence(previous?.text ?? '') || words(text).length > 6) return false;
  return opensWith('dateline', text) && /\b(?:19|20)\d\d(?:[-/]\d\d){0,2}$/.test(text);
}

/** `atEdge`: it is among the first or last few lines. */
function isCredit({ text, meaning }: Line, atEdge: boolean): boolean {
  if (meaning === 'question' || meaning === 'answer' || isCue('about', text) || isQuestion(text))
    return false;
  if (/©|\(c\) \d{4}/i.test(text.slice(0, 60))) return true;
  if (opensWith('credit', text)) return atEdge || text.length < SHORT;
  return atEdge && text.length < SHORT && hasCue('credit', text) && !hasCue('normative', text);
}

function reasonToDrop(line: Line, atEdge: boolean): string | undefined {
  const { text, node } = line;
  if (node.data?.unfolds || node.data?.fold || text.length > SHORT * 3) return undefined;
  if (words(text).length === 0) return 'an ornament';
  if (isCue('navigation', text) || INSTRUCTION.test(text)) return NAVIGATION;
  if (POST_HEADER.exec(text)?.[0] === text) return 'the header of a post';
  return isCredit(line, atEdge) ? CREDIT : undefined;
}

/** "Box art: Ann Example, Bo Sample". */
function listsPeople({ lead, meaning, text, end }: Line): boolean {
  const names = text.slice(end);
  return lead !== undefined && !meaning && isTitleCase(names) && words(names).length > 1 && !/\d/.test(names);
}

/** A last line that is set apart from the rulings, and rules nothing. */
function isSignOff(line: Line, before: Line): boolean {
  const { text, look, weight, meaning, number, reference, containers } = line;
  if ((meaning ?? number ?? reference ?? containers[0]) || text.length > SHORT || hasCue('normative', text))
    return false;
  if (isQuestion(before.text) || before.text.endsWith(':')) return false;
  const isStray = before.role === 'boilerplate' || (endsSentence(before.text) && isName(line));
  return isStray || look.ruled === true || look.centred === true || weight === 'italic';
}

export function dropBoilerplate(lines: Line[]): void {
  for (const line of [...contentsLines(lines), ...aboveMainHeading(lines)]) drop(line, NAVIGATION);
  for (const line of mailHeaders(lines)) drop(line, 'the header of a message');
  lines.forEach((line, index) => {
    const reason = reasonToDrop(line, (index > 0 && index < 5) || index >= lines.length - 5);
    if (reason) drop(line, reason);
    else if (isDateline(line, lines[index - 1])) drop(line, 'a dateline');
  });
  const [before, last] = lines.length > 4 ? lines.slice(-2) : [];
  if (
    before &&
    last &&
    ((listsPeople(before) && listsPeople(last)) || (lines.length > 8 && isSignOff(last, before)))
  )
    drop(last, CREDIT);
  // Credits come in runs: beside one, a list of people is another.
  for (const order of [lines, lines.toReversed()])
    order.forEach(
      (line, index) => order[index - 1]?.reason === CREDIT && listsPeople(line) && drop(line, CREDIT),
    );
}
