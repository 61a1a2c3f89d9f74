/** One tree → rulings, definitions and remarks, by the pattern that the document keeps to. */
import { lineOf } from '../../../model/mdx/elements.ts';
import { squash } from '../tree.ts';
import type { Reading, Split, Steering } from '../types.ts';
import { CREDIT, dropBoilerplate } from './boilerplate.ts';
import { splitFields } from './fields.ts';
import { flatten } from './flatten.ts';
import { settleFolds } from './folds.ts';
import { frontMatter } from './front-matter.ts';
import { demoteHeadings, markHeadings } from './headings.ts';
import { nameKinds } from './kinds.ts';
import { settleLabels } from './labels.ts';
import { lengthOf, toLine, type Line } from './line.ts';
import { settleLinks } from './links.ts';
import { outline } from './outline.ts';
import { markParts } from './parts.ts';
import { patternOf, steer, warningAbout } from './pattern.ts';
import { markQuestions } from './questions.ts';
import { joinRepeats } from './repeats.ts';
import { shareAnswers } from './shared-answers.ts';
import { isSkipped, sift } from './sift.ts';
import { markStatements } from './statements.ts';

function reportBoilerplate(lines: Line[], result: Split): void {
  lines.forEach(({ role, reason = '', node, text }, index) => {
    const last = result.leftOut.at(-1);
    if (role !== 'boilerplate' || !text) return;
    if (reason === CREDIT && lines.length < 200) result.remarks.push(node);
    else if (last && lines[index - 1]?.reason === reason && last.reason === reason)
      last.text += ` ${squash(text)}`;
    else result.leftOut.push({ line: lineOf(node), reason, text: squash(text) });
  });
}

/** Adds to the reading's notices. */
export function structure(reading: Reading, steering: Steering = {}, file = 'The document'): Split {
  const { skip = [], starts = [] } = steering;
  const result: Split = {
    title: reading.title,
    remarks: [],
    headings: [],
    drafts: [],
    definitions: [],
    leftOut: [...reading.leftOut],
  };
  if (reading.drafts) {
    sift(splitFields(reading.drafts, result.leftOut), result, skip, false);
    return joinRepeats(result);
  }

  const all = flatten(settleFolds(reading.tree.children, result.leftOut));
  // Links to anchors show a contents list, so they are settled only once that is found.
  dropBoilerplate(all);
  for (const line of all) {
    if (settleLinks(line.node, result.leftOut))
      Object.assign(line, toLine(line.node, line.containers, line.bullet), {
        kind: line.kind,
        look: line.look,
        confidence: line.confidence,
      });
    if (!line.text && !line.node.data?.unfolds && !line.node.data?.fold) line.role = 'boilerplate';
  }
  settleLabels(all);
  nameKinds(all);
  reading.notices.push(...steer(file, all, steering));

  let lines = all.filter(({ role }) => role !== 'boilerplate');
  if (starts.length === 0) markQuestions(lines);
  markHeadings(lines);
  const front = frontMatter(lines);
  const [title] = front;
  if (title) result.title = squash(title.text);
  for (const line of front) Object.assign(line, { role: 'boilerplate', confidence: 0.9, reason: CREDIT });
  lines = lines.slice(front.length);
  demoteHeadings(lines);
  if (starts.length === 0) markStatements(lines, `${result.title} ${file}`);
  markParts(lines);

  const { drafts, headings } = outline(lines);
  sift(shareAnswers(drafts, reading.unit === undefined), result, skip, starts.length === 0);
  reportBoilerplate(
    all.filter((line) => line !== title),
    result,
  );
  for (const name of skip.filter((wanted) => !headings.some((heading) => isSkipped(heading, wanted))))
    reading.notices.push(`No section is headed "${name}", so none was skipped.`);
  const warning = skip.length === 0 ? warningAbout(result.drafts, lengthOf(lines)) : undefined;
  return joinRepeats({ ...result, headings, pattern: patternOf(all), warning });
}
