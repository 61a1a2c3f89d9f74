import { groupBy } from '../../group-by.ts';
import type { RulingDraft } from '../read-game.ts';
import type { FolderLog } from './log.ts';
import type { Wording } from './revision.ts';
import type { ParsedVersion, VersionReader } from './versions.ts';

export interface Change {
  id: string;
  kind: 'added' | 'changed' | 'withdrawn' | 'restored';
  /** The commit's time. Undefined if it is not committed yet. */
  date?: string | undefined;
  /** The revision that it replaced, if that differs from today's. */
  before?: string | undefined;
}

export interface EarlierRevision {
  id: string;
  revision: string;
  then: Wording;
  now: Wording;
}

export interface History {
  /** Newest first. */
  changes: Change[];
  earlier: EarlierRevision[];
}

export function historyOf(
  rulings: readonly RulingDraft[],
  moved: ReadonlyMap<string, string>,
  log: FolderLog,
  read: VersionReader,
): History {
  const history: History = { changes: [], earlier: [] };
  if (log.size === 0) return history;
  const formerIds = groupBy(moved.keys(), (from) => moved.get(from));
  for (const { id, source } of rulings) {
    const now = read(source);
    if (!now) continue;
    const names = [...(formerIds.get(id) ?? []), id];
    const files = names.flatMap((name) => log.get(name) ?? []);
    // Where git followed a rename, the new name's log repeats the old one's.
    const lines = files.filter(({ movedTo }) => !movedTo || !names.includes(movedTo));
    const versions = lines
      .flatMap((file) => file.versions)
      .sort((a, b) => (lines.length > 1 ? (a.date ?? '').localeCompare(b.date ?? '') : 0));
    const changes: Change[] = [];
    let last: ParsedVersion | undefined;
    for (const [at, { source: text, date }] of [...versions, { source, date: undefined }].entries()) {
      const version = read(text);
      if (!version) continue;
      const kind = kindOf(last, version);
      const before = last?.revision === now.revision ? undefined : last?.revision;
      if (kind && (date || at === versions.length)) changes.unshift({ id, kind, date, before });
      last = version;
    }
    history.changes.push(...changes);
    const texts = [...versions.map((version) => version.source), ...files.flatMap(({ merged }) => merged)];
    const wordings = new Map(
      texts.flatMap((text) => read(text) ?? []).map((old) => [old.revision, old.wording]),
    );
    wordings.delete(now.revision);
    for (const [revision, then] of wordings) history.earlier.push({ id, revision, then, now: now.wording });
  }
  history.changes.sort((a, b) => (b.date ?? '9').localeCompare(a.date ?? '9'));
  return history;
}

function kindOf(last: ParsedVersion | undefined, next: ParsedVersion): Change['kind'] | undefined {
  if (!last) return 'added';
  if (last.withdrawn !== next.withdrawn) return next.withdrawn ? 'withdrawn' : 'restored';
  return last.revision === next.revision ? undefined : 'changed';
}
