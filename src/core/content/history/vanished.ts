import type { ContentFolder } from '../folder.ts';
import { error, warning, type Place } from '../../problem.ts';
import type { GameDraft } from '../read-game.ts';
import type { ListedRemoval } from '../read-site.ts';
import { isAddress } from './former.ts';
import type { FolderLog } from './log.ts';
import type { Removal } from './types.ts';
import type { VersionReader } from './versions.ts';

interface Evidence {
  folder: ContentFolder;
  games: readonly GameDraft[];
  removals: readonly ListedRemoval[];
  log: FolderLog;
  read: VersionReader;
}

const gameOf = (id: string): string => id.split('/')[0] ?? '';

/** Accounts for each committed ruling that is gone: adds plain renames to `moved`, and reports the rest. */
export function traceVanished(
  { folder, games, removals, log, read }: Evidence,
  moved: Map<string, string>,
): Removal[] {
  const today = new Map(games.flatMap(({ rulings }) => rulings.map((ruling) => [ruling.id, ruling])));
  const gameIds = new Set(games.map(({ id }) => id));
  const reasons = new Map<string, string>();
  for (const { id, reason, place } of removals) {
    const hint = 'Under "removed", give as game or game/slug only what is no longer on the site.';
    const refuse = (cause: string): number => folder.problems.push(error(place, cause, hint));
    if (!isAddress(id)) refuse(`"${id}" cannot be the id of a game or a ruling.`);
    else if (today.has(id) || gameIds.has(id) || moved.has(id))
      refuse(`"${id}" is listed as removed, but is in use.`);
    else reasons.set(id, reason);
  }
  const fileOf = (id: string): string => `${id.replace('/', '/rulings/')}.mdx`;
  const byTitle = new Map([...today.values()].map(({ id, source }) => [read(source)?.wording.title, id]));
  const lostGames = new Map<string, Place>();

  for (const [id, { versions }] of log) {
    if (today.has(id) || moved.has(id) || reasons.has(id) || !isAddress(id) || folder.stat(fileOf(id)))
      continue;
    const last = versions.map(({ source }) => read(source)).findLast(Boolean);
    if (!last) continue;
    const { target, plain } = followRenames(id, log, read, (name) =>
      today.has(name) ? name : moved.get(name),
    );
    const likely = target ?? byTitle.get(last.wording.title);
    const line = `formerly: [${likely && gameOf(likely) !== gameOf(id) ? id : id.split('/')[1]}]`;
    const reason = reasons.get(gameOf(id));
    if (target && plain) {
      moved.set(id, target);
      const hint = `Add "${line}" here, so that the redirect holds in a build without git's history.`;
      folder.problems.push(
        warning(folder.place(fileOf(target)), `Renamed from "${id}", which now redirects here.`, hint),
      );
    } else if (reason) reasons.set(id, reason);
    else if (!likely && !gameIds.has(gameOf(id)))
      lostGames.set(gameOf(id), folder.place(`${gameOf(id)}/game.yaml`));
    else {
      const renamed = likely
        ? `It seems to be ${fileOf(likely)} now: if so, add "${line}" there.`
        : `If it was renamed, add "${line}" to the new file.`;
      const hint = `${renamed} Otherwise restore it, and supersede it or give it "status: withdrawn" and a reason. If it was committed by mistake, add ${removal(id)}.`;
      folder.problems.push(
        error(folder.place(fileOf(id)), `The ruling "${id}" is gone, so links to it would break.`, hint),
      );
    }
  }
  for (const [game, place] of lostGames) {
    const hint = `Restore it, or name its rulings under "formerly" where they now are. To drop it, add ${removal(game)}.`;
    folder.problems.push(
      error(place, `The game "${game}" is gone, so links to its rulings would break.`, hint),
    );
  }
  return [...reasons].map(([id, reason]) => ({ id, reason }));
}

function removal(id: string): string {
  return `"removed: [{ id: ${id}, reason: … }]" to site.yaml`;
}

/** Git calls any two similar files a rename. It is `plain`, and so trusted, only if the title stayed the same. */
function followRenames(
  id: string,
  log: FolderLog,
  read: VersionReader,
  current: (id: string) => string | undefined,
): { target?: string; plain: boolean } {
  const seen = new Set<string>();
  let plain = true;
  for (let name = id; !seen.has(name);) {
    seen.add(name);
    const { versions = [], movedTo } = log.get(name) ?? {};
    if (!movedTo) break;
    const [before, after] = [versions.at(-1), log.get(movedTo)?.versions[versions.length]].map(
      (version) => version && read(version.source)?.wording.title,
    );
    plain &&= before === after;
    const target = current(movedTo);
    if (target) return { target, plain };
    name = movedTo;
  }
  return { plain: false };
}
