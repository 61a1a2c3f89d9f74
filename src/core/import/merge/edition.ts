/** Whether a document is a new edition of one that was imported before. */
import { matchRulings } from './match.ts';
import { hashesIn, overlap, type Print } from './prints.ts';
import type { Remembered, SourceRecord } from './record.ts';

export interface Edition {
  record: SourceRecord;
  matches: Map<Print, Remembered>;
}

/** From 0, for another document, upwards. A file name or title in common lowers the overlap that is needed. */
function kinship({ record, matches }: Edition, count: number, namesake: boolean): number {
  const before = record.rulings.filter(({ gone }) => !gone).length;
  if (before + count === 0) return Number(namesake);
  // Two FAQs may well ask the same questions, so it is the answers that show descent.
  const answered = [...matches].filter(
    ([next, old]) =>
      next.answer === old.answer || overlap(hashesIn(next.answerWords), hashesIn(old.answerWords)) >= 0.7,
  ).length;
  const related = namesake
    ? matches.size >= Math.min(before, count) / 3
    : answered >= before / 2 && (matches.size > 1 || before + count === 2);
  return related && matches.size > 0
    ? (matches.size + answered) / (before + count) + Number(namesake) / 10
    : 0;
}

export function earlierEdition(
  records: readonly SourceRecord[],
  prints: readonly Print[],
  isNamesake: (record: SourceRecord) => boolean,
): Edition | undefined {
  let best: Edition | undefined;
  let bestScore = 0;
  for (const record of [...records.filter(isNamesake), ...records.filter((other) => !isNamesake(other))]) {
    const edition = { record, matches: matchRulings(record.rulings, prints) };
    const score = kinship(edition, prints.length, isNamesake(record));
    if (score > bestScore) [best, bestScore] = [edition, score];
    if (score > 1) break;
  }
  return best;
}
