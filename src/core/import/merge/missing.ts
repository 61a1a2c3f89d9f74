/** Marks an entry that the document no longer has as a ruling, and takes the marks off when it returns. */
import type { Plan } from './edition.ts';
import { hashFields, hashOf, type Fields } from './fields.ts';
import type { Remembered } from './record.ts';
import { edit, type KnownRuling } from './state.ts';
import type { Passage } from './trace.ts';

const NOTES = {
  dropped: 'The latest edition of the source no longer has this ruling. Withdraw it if it no longer holds.',
  withdrawn:
    'The latest edition of the source no longer has this ruling. If it still holds, delete its status and reason.',
  joined:
    'The source still has this text, now within the related ruling. Your edits were not carried over to that.',
  'left out':
    'The source seems still to have this text, but it is no longer read as a ruling. Remove the entry if it is none.',
};
export const DROPPED =
  'The latest edition of its source no longer has this ruling, so it may no longer hold.';
const JOINED = 'Its text is now part of another ruling from the same source, listed as related.';

type Marks = Partial<Record<'status' | 'reason' | 'related', string>>;

/** Text that the publisher has struck out or withdrawn is dropped, though it is still there. */
function isRetraction(reason: string): boolean {
  return reason.includes('struck out') || reason.includes('withdrawn');
}

function isEdited({ wrote }: Remembered, kept: Fields): boolean {
  const now = hashFields(kept);
  return ['title', 'verdict', 'answer', 'body'].some((field) => now[field] !== wrote[field]);
}

/** `passages` are where its text is now, and `into` is the entry that the first of them is in. */
export function markMissing(
  old: Remembered,
  known: KnownRuling | undefined,
  passages: Passage[],
  into: KnownRuling | undefined,
  { run, report, borrowed, edition }: Plan,
): Remembered {
  const id = `${run.game}/${known?.slug}`;
  const kept = known?.fields;
  const hasLapsed =
    run.state.superseded.has(id) ||
    ['withdrawn', 'superseded'].includes(kept?.status.join().toLowerCase() ?? '');
  // It is marked once, so a keeper who has looked is not asked again. A release with no `fate` only left a note.
  const isDone = old.gone && (old.fate || !kept?.review.includes(NOTES.dropped));
  if (!known || !kept || hasLapsed || isDone) return { ...old, gone: true };

  const leftOut = passages.flatMap((passage) => passage.reason ?? []);
  const reason = edition.unclear.has(old)
    ? 'text that is now read differently'
    : leftOut.find((why) => !isRetraction(why));
  const fate = into ? 'joined' : reason ? 'left out' : 'dropped';
  const isOurs = kept.status.length + kept.reason.length === 0;
  const marks: Marks = {
    ...(into && !kept.related.includes(into.slug) && { related: into.slug }),
    ...(into && isOurs && !isEdited(old, kept) && { status: 'superseded', reason: JOINED }),
    ...(fate === 'dropped' && isOurs && !borrowed.has(old.slug) && { status: 'withdrawn', reason: DROPPED }),
  };
  const note = marks.status === 'superseded' ? [] : [NOTES[marks.status ? 'withdrawn' : fate]];
  const review = [...kept.review.filter((other) => other !== NOTES.dropped), ...note];
  edit(run, known, { review });
  for (const [field, value] of Object.entries(marks))
    edit(run, known, { [field]: [...kept[field as keyof Marks], value] });

  const about = { id, file: known.file, title: kept.title.join() };
  if (into) report.displaced.push({ ...about, into: `${run.game}/${into.slug}` });
  else if (reason) report.displaced.push({ ...about, reason });
  else report.gone.push(about);
  return { ...old, gone: true, fate, marks };
}

/** A status or reason that the keeper has changed since is theirs. */
export function unmarked({ marks = {} }: Remembered, kept: Fields): Fields {
  const isOurs =
    marks.status && hashOf([...kept.status, ...kept.reason]) === hashOf([marks.status, marks.reason ?? '']);
  return {
    ...kept,
    ...(isOurs && { status: [], reason: [] }),
    edition: kept.edition.filter((id) => id !== marks.edition),
    related: kept.related.filter((slug) => slug !== marks.related),
    review: kept.review.filter((note) => !Object.values(NOTES).includes(note)),
  };
}
