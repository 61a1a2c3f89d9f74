/** Brings the files of rulings that were imported before up to date. */
import type { DocumentReport } from '../report.ts';
import type { Change } from '../../../node/import/commit.ts';
import { editEntry } from './edit-entry.ts';
import type { KnownRuling } from '../../../node/import/game-state.ts';
import { hashFields, mergeFields, stillOpen, type Fields, type Merged } from './fields.ts';
import { hashesIn, overlap, type Print } from './prints.ts';
import type { Remembered } from './record.ts';

const GONE = 'The latest edition of the source no longer has this ruling. Withdraw it if it no longer holds.';
const CONFLICT =
  'The source changed what you had edited, and your wording was kept. Import it again to compare, or delete this note to keep yours.';
const REWORDED = 'The source seems to have reworded this question. Check that it is still the same ruling.';

/** A ruling as the document has it now. */
export interface Offer {
  line: number;
  print: Print;
  said: string;
  fields: Fields;
}

export interface Plan {
  game: string;
  report: DocumentReport;
  changes: Change[];
}

function rewrite({ file, text = '' }: KnownRuling, changes: Partial<Fields>, plan: Plan): void {
  plan.changes.push({ file, replaces: text, text: editEntry(text, changes) });
}

export function updateRuling(old: Remembered, known: KnownRuling, offer: Offer, plan: Plan): Remembered {
  const { line, print, said, fields: offered } = offer;
  const about = { id: `${plan.game}/${known.slug}`, file: known.file, line, title: offered.title.join() };
  const kept = known.fields;
  const same = old.said === said;
  if (!kept) {
    const document = offered.body.join('\n\n');
    if (same) plan.report.unchanged.push(about);
    else plan.report.conflicts.push({ ...about, field: 'file', kept: 'It cannot be read.', document });
    return old;
  }

  const { changes, conflicts: fresh }: Merged = same
    ? { changes: {}, conflicts: [] }
    : mergeFields(old.wrote, kept, offered);
  // Deleting the note is how a keeper says that their wording stands.
  const earlier = kept.review.includes(CONFLICT)
    ? stillOpen(old.conflicts ?? [], { ...kept, ...changes }, offered)
    : [];
  const conflicts = [...new Set([...earlier, ...fresh])];
  const review = (): string[] => changes.review ?? kept.review;
  const setNote = (note: string, wanted: boolean): void => {
    if (review().includes(note) !== wanted)
      changes.review = wanted ? [...review(), note] : review().filter((other) => other !== note);
  };
  if (old.gone) setNote(GONE, false);
  setNote(CONFLICT, conflicts.length > 0);
  if (
    changes.title &&
    old.question !== print.question &&
    overlap(hashesIn(old.questionWords), hashesIn(print.questionWords)) < 0.7
  )
    setNote(REWORDED, true);

  for (const field of conflicts)
    plan.report.conflicts.push({
      ...about,
      field,
      kept: kept[field].join('\n\n'),
      document: offered[field].join('\n\n'),
    });
  const fields = Object.keys(changes);
  if (fields.length > 0) {
    rewrite(known, changes, plan);
    const was = changes.title && { was: kept.title.join() };
    plan.report.updated.push({ ...about, fields, ...was, review: review() });
  } else if (conflicts.length === 0) plan.report.unchanged.push(about);

  if (same) return { ...old, gone: undefined };
  return {
    slug: old.slug,
    ...print,
    said,
    wrote: hashFields(offered),
    ...(conflicts.length > 0 && { conflicts }),
  };
}

/** Flags it once, so that a keeper who has looked and deleted the note is not asked again. */
export function flagGone(old: Remembered, known: KnownRuling | undefined, plan: Plan): Remembered {
  if (known?.stands) {
    const review = known.fields?.review ?? [];
    if (!old.gone && known.fields && !review.includes(GONE))
      rewrite(known, { review: [...review, GONE] }, plan);
    if (!old.gone || review.includes(GONE))
      plan.report.gone.push({
        id: `${plan.game}/${known.slug}`,
        file: known.file,
        title: known.fields?.title.join() ?? '',
      });
  }
  return { ...old, gone: true };
}
