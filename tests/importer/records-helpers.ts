import { readRecords } from '../../src/core/import/read/records/index.ts';
import { structure } from '../../src/core/import/structure/index.ts';
import { textOf } from '../../src/core/import/tree.ts';

/** Each ruling as [what it is about, its question, its answer]. */
export async function records(format, data, fields = {}) {
  const bytes = Buffer.isBuffer(data)
    ? data
    : Buffer.from(typeof data === 'string' ? data : JSON.stringify(data, null, 1));
  const reading = await readRecords(format, { name: `faq.${format}`, bytes }, { fields });
  const { drafts, leftOut } = structure(reading);
  const rows = drafts.map(({ path, question = [], blocks, notes = [] }) => [
    path.map(({ text }) => text).join(' > '),
    textOf(question),
    textOf([...blocks, ...notes]),
  ]);
  return { ...reading, drafts, leftOut, rows };
}

export const refusal = (...input) =>
  records(...input).then(
    () => 'accepted',
    ({ message, hint }) => `${message} ${hint}`,
  );
