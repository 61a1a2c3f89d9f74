/** Plans each ruling of a document: a new file, an update to an old one, or nothing. */
import { limitEntry } from '../limits.ts';
import type { Edition } from './edition.ts';
import { fieldsOf, hashFields } from './fields.ts';
import { locateFiles } from './locate.ts';
import { digest, type Print } from './prints.ts';
import type { Remembered } from './record.ts';
import { flagGone, updateRuling, type Plan } from './update.ts';
import type { Progress } from '../../../node/import/progress.ts';
import type { Draft, Entry } from '../types.ts';
import { twinKey, type GameState, type KnownRuling } from '../../../node/import/game-state.ts';
import { entryFile, toMdx } from './mdx.ts';
import { fillOrders } from './order.ts';
import { slugDealer, slugFor } from './slugs.ts';

const PLAIN = 'Its formatting could not be kept, so the body is plain text.';

export interface Found {
  entry: Entry;
  draft: Draft;
  print: Print;
}

/** Leaves out the keywords and phases that come from the game's vocabulary, which grows with every import. */
function saidOf({ entry, draft }: Found, body: string, parent: Found | undefined): string {
  const { title, verdict, answer, author, date, spoiler } = entry;
  const context = [draft.path.map(({ text }) => text), draft.subject, draft.tags, parent?.print.answer];
  return digest(JSON.stringify([title, verdict, answer, author, date, spoiler, body, context]));
}

/** Gives what is to be remembered of them for the next import. */
export function planEntries(
  found: Found[],
  { record, matches }: Edition,
  state: GameState,
  plan: Plan,
  progress: Progress,
): Remembered[] {
  const { game, report } = plan;
  const files = locateFiles(record, state);
  const owned = new Set(files.values());
  const fileOf = (print: Print): KnownRuling | undefined => {
    const old = matches.get(print);
    return old && files.get(old);
  };
  const orders = fillOrders(
    found.map(({ print }) => fileOf(print)?.order),
    state.lastOrder,
  );
  const freeSlug = slugDealer(
    (slug) => !state.rulings.has(slug) && !state.formerly.has(slug) && !state.retired.has(slug),
  );
  const byEntry = new Map<Entry | undefined, Found>(found.map((item) => [item.entry, item]));
  const placed = new Map<Entry | undefined, KnownRuling | undefined>();
  const repeats = new Map<string, KnownRuling>();

  const remembered = found.map((item, index): Remembered => {
    progress(`Comparing ${report.file}`, index, found.length);
    const { entry, print } = item;
    const { line, title, verdict, answer, author, date, spoiler } = entry;
    const { body, plain } = toMdx(entry.body);
    const review = plain ? [...entry.review, PLAIN] : entry.review;
    const main = placed.get(entry.parent);
    const head = {
      title,
      verdict,
      answer,
      game,
      keyword: entry.keywords,
      phase: entry.phases,
      source: record.source,
      author,
      date,
      spoiler,
      // A main ruling that the keeper has made an addendum could lead back here.
      parent: main?.fields?.parent.length ? undefined : main?.slug,
      order: orders[index],
      review,
    };
    const fields = fieldsOf(head, body);
    const said = saidOf(item, body, byEntry.get(entry.parent));
    const key = twinKey(fields);
    const settle = (known: KnownRuling): void => {
      placed.set(entry, known);
      repeats.set(print.place + key, known);
    };
    const old = matches.get(print);

    if (old && !old.shared) {
      const known = files.get(old);
      if (!known) {
        report.deleted.push({ id: `${game}/${old.slug}`, line, title });
        return { ...old, ...print, gone: undefined };
      }
      settle(known);
      if (!state.twins.has(key)) state.twins.set(key, known);
      return updateRuling(old, known, { line, print, said, fields }, plan);
    }

    const elsewhere = state.twins.get(key);
    const twin =
      repeats.get(print.place + key) ?? (elsewhere && owned.has(elsewhere) ? undefined : elsewhere);
    const shared = old?.said === said ? old.slug : twin?.slug;
    if (shared) {
      placed.set(entry, twin);
      report.unchanged.push({ id: `${game}/${shared}`, line, title });
      return { slug: shared, ...print, said, wrote: {}, shared: true };
    }

    const slug = freeSlug(slugFor(spoiler ?? title, 'ruling'));
    const [file, text] = [`${game}/rulings/${slug}.mdx`, entryFile(head, body)];
    limitEntry(report.file, line, text);
    const known = { slug, file, fields, stands: true };
    settle(known);
    owned.add(known);
    state.rulings.set(slug, known);
    state.twins.set(key, known);
    state.lastOrder = Math.max(state.lastOrder, Math.ceil(head.order ?? 0));
    report.created.push({ id: `${game}/${slug}`, file, line, title, verdict, review });
    plan.changes.push({ file, text });
    return { slug, ...print, said, wrote: hashFields(fields) };
  });

  const matched = new Set(matches.values());
  const gone = record.rulings.filter((old) => !matched.has(old) && !old.shared);
  return [...remembered, ...gone.map((old) => flagGone(old, files.get(old), plan))];
}
