import { groupBy } from '../../group-by.ts';
import type { RulingDraft } from '../read-game.ts';
import { rulingId } from '../references.ts';
import type { Ruling } from '../types.ts';
import type { FolderLog } from './log.ts';
import type { Change, History } from './types.ts';
import type { ParsedVersion, VersionReader } from './versions.ts';

/** One version of a ruling's file. At the edge of a shallow clone it is committed, but has no date. */
interface Step extends ParsedVersion {
  date: string | undefined;
  committed: boolean;
}

export function historyOf(
  drafts: readonly RulingDraft[],
  rulings: readonly Ruling[],
  moved: ReadonlyMap<string, string>,
  log: FolderLog,
  read: VersionReader,
): History {
  const history: History = { changes: [], earlier: [] };
  if (log.size === 0) return history;
  const formerIds = groupBy(moved.keys(), (from) => moved.get(from));
  const byId = new Map(rulings.map((ruling) => [ruling.id, ruling]));
  for (const { id, source } of drafts) {
    const [now, ruling] = [read(source), byId.get(id)];
    if (!now || !ruling) continue;
    const names = [...(formerIds.get(id) ?? []), id];
    const files = names.flatMap((name) => log.get(name) ?? []);
    // Where git followed a rename, the new name's log repeats the old one's.
    const lines = files.filter(({ movedTo }) => !movedTo || !names.includes(movedTo));
    const committed = lines
      .flatMap((file) => file.versions)
      .sort((a, b) => (lines.length > 1 ? (a.date ?? '').localeCompare(b.date ?? '') : 0))
      .flatMap(({ source: text, date }) => {
        const version = read(text);
        return version ? { ...version, date, committed: true } : [];
      });
    const steps = [...committed, { ...now, date: undefined, committed: false }];
    history.changes.push(...ownChanges(ruling, steps));
    // Within one commit, a ruling is set aside after it was added.
    history.changes.unshift(...changesToOthers(ruling, steps, byId, moved));
    const merged = files.flatMap((file) => file.merged).flatMap((text) => read(text) ?? []);
    const wordings = new Map([...committed, ...merged].map((old) => [old.revision, old.wording]));
    wordings.delete(now.revision);
    for (const [revision, then] of wordings) history.earlier.push({ id, revision, then, now: now.wording });
  }
  history.changes.sort((a, b) => (b.date ?? '9').localeCompare(a.date ?? '9'));
  return history;
}

const isListed = ({ date, committed }: Step): boolean => date !== undefined || !committed;

/** Newest first. */
function ownChanges({ id, revision, supersededBy }: Ruling, steps: readonly Step[]): Change[] {
  // A ruling with a successor is dated by that one, whenever its own file caught up.
  const lapse = ({ status }: Step): Change['kind'] | undefined =>
    status === 'withdrawn' || (status === 'superseded' && supersededBy.length === 0) ? status : undefined;
  const kindOf = (last: Step | undefined, next: Step): Change['kind'] | undefined => {
    if (!last) return 'added';
    if (lapse(last) !== lapse(next)) return lapse(next) ?? 'restored';
    return last.revision === next.revision ? undefined : 'changed';
  };
  return steps
    .flatMap((step, at) => {
      const last = steps[at - 1];
      const kind = kindOf(last, step);
      const before = last?.revision === revision ? undefined : last?.revision;
      return kind && isListed(step) ? { id, kind, date: step.date, before } : [];
    })
    .reverse();
}

const SETTING_ASIDE = [
  { kind: 'superseded', key: 'supersedes', inverse: 'supersededBy' },
  { kind: 'overridden', key: 'overrides', inverse: 'overriddenBy' },
] as const;

/** The rulings that this one supersedes or overrides today, each dated by the version since which it has. */
function changesToOthers(
  ruling: Ruling,
  steps: readonly Step[],
  byId: ReadonlyMap<string, Ruling>,
  moved: ReadonlyMap<string, string>,
): Change[] {
  const idsToday = (references: string[]): string[] =>
    references.map((reference) => rulingId(reference, ruling.game)).map((id) => moved.get(id) ?? id);
  return SETTING_ASIDE.flatMap(({ kind, key, inverse }) =>
    [...new Set(ruling[key])].flatMap((id) => {
      if (!byId.get(id)?.[inverse].includes(ruling.id)) return [];
      const lastWithout = steps.findLastIndex(
        (step) => step.status === 'draft' || step.status === 'withdrawn' || !idsToday(step[key]).includes(id),
      );
      const since = steps[lastWithout + 1];
      return since && isListed(since) ? { id, kind, date: since.date, by: ruling.id } : [];
    }),
  );
}
