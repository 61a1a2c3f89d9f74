/** Plans one row: a new file, an update of the fields that only the row changed, or nothing. */
import { isSlug } from '../../slug.ts';
import type { DocumentReport } from '../report.ts';
import type { Change } from '../../store.ts';
import type { GameState } from '../merge/state.ts';
import { editedFile, entryOfFile, entryOfRow, newFile, Refusal, vet } from './entry.ts';
import type { GamePlan } from './game.ts';
import { cell, type PlacedRow } from './read.ts';
import { FIELDS, hashOf, readBookkeeping, textOf, type Entry, type Field } from './rows.ts';

/** What the rows of one export add up to. */
export interface Restoring {
  report: DocumentReport;
  changes: Change[];
  /** Pictures that the written rulings show, and what those rulings say. */
  pictures: Set<string>;
  written: Entry[];
  /** Rulings that were changed here, in fields that their rows leave as exported. */
  ahead: string[];
  planned: Set<string>;
}

export function planRow(placed: PlacedRow, state: GameState, plan: GamePlan, run: Restoring): void {
  const { line, game, slug, row } = placed;
  const { report } = run;
  if (!isSlug(slug)) throw new Refusal('Its id must be game/slug, in lower-case words joined by hyphens.');
  if ((cell(row, 'game').trim() || game) !== game) throw new Refusal('Its game is not the one in its id.');
  const known = state.rulings.get(slug) ?? state.formerly.get(slug);
  const id = `${game}/${known?.slug ?? slug}`;
  if (run.planned.has(id)) throw new Refusal('An earlier row has the same id.');
  run.planned.add(id);

  const ours = known && entryOfFile(known.text ?? '');
  if (known && !ours) throw new Refusal(`${known.file} has errors. Run "casebook check".`);
  const theirs = entryOfRow({ ...ours, ...row, game });
  const { margins, hashes } = readBookkeeping(row.bookkeeping);
  const named = { id, line, title: theirs.title };
  const write = (change: Change<string>, entry: Entry): void => {
    const pictures = vet(change.data, entry, id);
    plan.provideFor(entry);
    for (const picture of pictures) run.pictures.add(picture);
    run.written.push(entry);
    run.changes.push(change);
  };

  if (!known || !ours) {
    if (state.retired.has(slug)) return void report.deleted.push(named);
    const file = `${game}/rulings/${slug}.mdx`;
    write({ file, data: newFile(theirs, margins) }, theirs);
    return void report.created.push({ ...named, file, verdict: theirs.verdict, review: theirs.review });
  }

  const { file, text = '' } = known;
  const asExported = (entry: Entry, field: Field): boolean =>
    hashes !== undefined && hashOf(entry[field]) === (hashes.get(field) ?? '');
  const differing = FIELDS.filter((field) => textOf(ours[field]) !== textOf(theirs[field]));
  const edited = differing.filter((field) => !asExported(theirs, field));
  const fields = edited.filter((field) => asExported(ours, field));
  if (fields.length > 0) {
    const merged = { ...ours, ...Object.fromEntries(fields.map((field) => [field, theirs[field]])) };
    write({ file, data: editedFile(file, text, merged, fields), replaces: text }, merged);
    const was = fields.includes('title') && { was: ours.title };
    report.updated.push({ ...named, file, fields, ...was, review: [] });
  }
  for (const field of edited.filter((other) => !fields.includes(other)))
    report.conflicts.push({
      ...named,
      file,
      field,
      kept: textOf(ours[field]),
      document: textOf(theirs[field]),
    });
  if (edited.length === 0) report.unchanged.push(named);
  // A rename since the export adds to `formerly`, and changes no wording.
  if (differing.some((field) => field !== 'formerly' && !edited.includes(field))) run.ahead.push(id);
}
