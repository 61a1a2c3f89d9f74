import { withRows, type Filed } from './filters.ts';
import { SUCCESSOR_TOKEN } from './format.ts';
import type { Index } from './open-index.ts';
import { unscored } from './score.ts';

const above = ({ row }: Filed): string[] => row[3]?.under ?? [];

/** Adds whatever supersedes or overrides one of these, however little it matches. */
export async function withSuccessors(candidates: Filed[], index: Index): Promise<Filed[]> {
  const all = [...candidates];
  const present = new Set(all.map(({ posting }) => posting.id));
  for (let latest = candidates; latest.length > 0;) {
    const missing = latest.flatMap(above).filter((id) => !present.has(id) && present.add(id));
    if (missing.length === 0) break;
    const successors = await index.lookUp(SUCCESSOR_TOKEN);
    const postings = missing.flatMap((id) => successors.get(id) ?? []);
    latest = await withRows(postings.map(unscored), index);
    all.push(...latest);
  }
  return all;
}

/** Puts a replaced ruling directly under what replaces it, at the better place of the two. Withdrawn ones go last. */
export function inOrderOfStanding(ranked: Filed[]): Filed[] {
  if (!ranked.some(({ row }) => row[3])) return ranked;
  const standing = ranked.filter(({ row }) => !row[3]?.withdrawn);
  const byId = new Map(standing.map((ruling) => [ruling.posting.id, ruling]));
  const below = new Map<string, Filed[]>();
  for (const ruling of standing)
    for (const id of above(ruling)) below.set(id, [...(below.get(id) ?? []), ruling]);

  const ordered = new Set<Filed>();
  const visited = new Set<Filed>();
  function place(ruling: Filed | undefined): void {
    if (!ruling || visited.has(ruling)) return;
    visited.add(ruling);
    for (const id of above(ruling)) place(byId.get(id));
    ordered.add(ruling);
    for (const older of below.get(ruling.posting.id) ?? []) {
      if (
        visited.has(older) &&
        above(older).every((id) => !byId.has(id) || ordered.has(byId.get(id) ?? older))
      ) {
        ordered.add(older);
      } else place(older);
    }
  }
  standing.forEach(place);
  return [...ordered, ...ranked.filter(({ row }) => row[3]?.withdrawn)];
}
