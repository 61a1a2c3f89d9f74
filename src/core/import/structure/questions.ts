/** Finds how the document sets its questions, and then every line that is set in that way. */
import { isQuestion, sentences } from '../prose.ts';
import { answerOf } from '../yes-no.ts';
import { asks, isName, standsOut } from './kinds.ts';
import { announces } from './headings.ts';
import { give, runsOf, share, type Line } from './line.ts';

const LONGEST_BARE_QUESTION = 700;
/** How many paragraphs a question may run to before its marked answer. */
const LONGEST_QUESTION = 12;

/** Where the question that opens a text ends: after its last leading question, or before a yes or a no. */
function bareEnd(text: string): number {
  let [end, offset, leading] = [0, 0, true];
  const all = sentences(text.slice(0, LONGEST_BARE_QUESTION));
  all.forEach((sentence, index) => {
    offset = text.indexOf(sentence, offset) + sentence.length;
    leading &&= isQuestion(sentence);
    if (leading || (end === 0 && isQuestion(sentence) && answerOf(all[index + 1] ?? ''))) end = offset;
  });
  return end;
}

/** Where the question in a line ends, since its answer may follow in the same paragraph. */
export function questionEnd(line: Line, next: Line | undefined): number {
  const { text, styled, lead, meaning, node, weight } = line;
  const whole = node.type === 'heading' || weight || next?.continues || next?.meaning === 'answer';
  if (styled && lead?.includes('?') && next?.meaning !== 'answer') return line.end;
  if (whole || isQuestion(text)) return text.length;
  if (line.bold && text.slice(0, line.bold).includes('?')) return line.bold;
  const answeredBelow =
    meaning === 'question' && next?.role === 'answer' && !answerOf(text.slice(bareEnd(text)).trim());
  return (!answeredBelow && (bareEnd(text) || /^.*\?[”’"')]*(?=\s)/.exec(text)?.[0].length)) || text.length;
}

function asksPlainly({ text, node }: Line): boolean {
  // A question in brackets is an aside.
  if (node.type !== 'paragraph' || (/\?\)\W{0,3}$/.test(text.slice(-5)) && !text.includes('? ')))
    return false;
  return isQuestion(text) ? text.length <= LONGEST_BARE_QUESTION : text.includes('? ') && bareEnd(text) > 0;
}

/** All that stands between a question and its marked answer is the question. With none, the line above is. */
function extendToAnswers(lines: Line[]): void {
  lines.forEach((line, index) => {
    if (line.meaning !== 'answer') return;
    const above = lines.slice(Math.max(0, index - LONGEST_QUESTION), index);
    const run = above.slice(above.findLastIndex(({ meaning }) => meaning === 'answer') + 1);
    const asked = run.findLastIndex(({ role, continues }) => role === 'question' && !continues);
    const between = run.slice(asked + 1);
    const unmarked = asked < 0 || between.some(({ node }) => node.type === 'heading');
    const opener = run.findLast(asks) ?? run.at(-1);
    if (
      unmarked &&
      opener &&
      !(run.length < above.length && run.length > 0 && !asks(opener) && !standsOut(opener) && !opener.number)
    )
      give(opener, 'question', 0.8);
    const rest =
      opener?.role === 'question' && unmarked ? run.slice(run.indexOf(opener) + 1) : unmarked ? [] : between;
    for (const part of rest.filter(({ role }) => !role))
      Object.assign(part, { role: 'question', confidence: 0.9, continues: true });
  });
}

/** Questions with no marker and no type of their own, which may as well be rhetorical. */
function markBare(lines: Line[]): void {
  const bare = new Set(lines.filter((line) => !line.role && !line.meaning && asksPlainly(line)));
  const others = lines.filter(
    ({ role, continues, meaning }) => (role === 'question' && !continues) || meaning === 'decision',
  );
  const usual = bare.size > others.length;
  // A section may keep a habit of its own.
  const sections = runsOf(lines, ({ node }) => node.type === 'heading');
  const apart = new Set(
    sections
      .filter(
        (own) =>
          own.slice(1, 3).some((line) => bare.has(line)) &&
          !own.some(({ role, meaning }) => role === 'question' || meaning === 'decision'),
      )
      .flat(),
  );
  // From the end, since a question counts if the one straight after it does.
  for (let index = lines.length - 1; index >= 0; index--) {
    const [previous, line, next] = [lines[index - 1], lines[index] as Line, lines[index + 1]];
    if (!bare.has(line)) continue;
    const habitual =
      usual ||
      (apart.has(line) && !line.bullet && next !== undefined && !bare.has(next) && !announces(previous));
    const own = isQuestion(line.text) ? '' : line.text.slice(bareEnd(line.text)).trim();
    if (
      previous?.role === 'question' &&
      (isQuestion(previous.text) || previous.end >= previous.text.length)
    ) {
      if (!own && next && !next.role)
        Object.assign(line, { role: 'question', confidence: 0.8, continues: true });
      continue;
    }
    const listed =
      line.bullet !== undefined &&
      !own &&
      [previous, next].some(
        (other) => other && other.bullet?.parent === line.bullet?.parent && bare.has(other),
      );
    const replied =
      next !== undefined && line.bullet !== undefined && next.containers.length > line.containers.length;
    const answered = own ? answerOf(own) && !line.containers.length : next && answerOf(next.text);
    const shares = !own && next?.role === 'question' && bare.has(next);
    if (
      replied ||
      (answered && !own) ||
      (!own && next?.look.tight && !line.look.tight && !line.bullet && !announces(previous)) ||
      (!listed && (habitual || shares || (answered && line.look.tight)))
    )
      give(line, 'question', habitual ? 0.85 : 0.75);
  }
}

export function markQuestions(lines: Line[]): void {
  for (const line of lines) if (line.meaning === 'question') give(line, 'question', 0.95);
  const distinct = lines.filter((line) => !line.meaning && (standsOut(line) || line.styled));
  const marked = lines.filter(({ role }) => role === 'question').length;
  for (const own of Map.groupBy(distinct, ({ kind }) => kind).values()) {
    const asking = share(own, asks);
    // Among marked questions, a few in italics are quoted ones.
    if (marked > own.length * 2 && !own[0]?.kind.includes('heading') && !own[0]?.kind.includes('bold'))
      continue;
    for (const line of own) {
      if (
        asks(line) ||
        (line.text.includes('? ') && !line.styled && line.text.length < LONGEST_BARE_QUESTION && asking > 0.3)
      )
        give(line, 'question', 0.9);
      // A statement that is set like the questions is one of them.
      else if (asking >= 0.5 && !line.styled && !isName(line, true)) give(line, 'question', asking);
    }
  }
  lines.forEach((line, index) => {
    const previous = lines[index - 1];
    const unfinished = previous?.role === 'question' && previous.meaning === 'question' && !line.meaning;
    if (
      unfinished &&
      line.role === 'question' &&
      !line.chosen &&
      (!isQuestion(previous.text) || line.weight === previous.weight) &&
      !previous.text.slice(0, -1).includes('? ')
    )
      line.continues = true;
  });
  extendToAnswers(lines);
  markBare(lines);
}
