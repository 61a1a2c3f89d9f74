import { SUCCESSOR_TOKEN } from './format.ts';
import type { Index } from './open-index.ts';
import type { Concept } from './question.ts';
import { unranked, type Candidate } from './rank.ts';

const above = ({ row }: Candidate): string[] => row[4]?.under ?? [];

export const stands = ({ row }: Candidate): boolean => !row[4];

/** Whether two rulings compete to be the answer. A ruling and its replacement do not: they are shown together. */
export function areRivals(a: Candidate, b: Candidate): boolean {
  return a !== b && !above(a).includes(b.posting.id) && !above(b).includes(a.posting.id);
}

/** Adds whatever supersedes or overrides one of these, however little it matches. */
export async function withSuccessors(
  candidates: Candidate[],
  concepts: Concept[],
  index: Index,
): Promise<Candidate[]> {
  const all = [...candidates];
  const present = new Set(all.map(({ posting }) => posting.id));
  for (let latest = candidates; latest.length > 0;) {
    const missing = latest.flatMap(above).filter((id) => !present.has(id) && present.add(id));
    if (missing.length === 0) break;
    const successors = await index.lookUp(SUCCESSOR_TOKEN);
    const postings = missing.flatMap((id) => successors.get(id) ?? []);
    latest = (await unranked(postings, index)).map((successor) => ({ ...successor, lacks: concepts }));
    all.push(...latest);
  }
  return all;
}

/** Puts a replaced ruling directly under what replaces it, at the better place of the two. Withdrawn ones go last. */
export function inOrderOfStanding(ranked: Candidate[]): Candidate[] {
  if (!ranked.some(({ row }) => row[4])) return ranked;
  const standing = ranked.filter(({ row }) => !row[4]?.withdrawn);
  const byId = new Map(standing.map((ruling) => [ruling.posting.id, ruling]));
  const below = new Map<string, Candidate[]>();
  for (const ruling of standing)
    for (const id of above(ruling)) below.set(id, [...(below.get(id) ?? []), ruling]);

  const ordered = new Set<Candidate>();
  const visited = new Set<Candidate>();
  function place(ruling: Candidate | undefined): void {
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
  return [...ordered, ...ranked.filter(({ row }) => row[4]?.withdrawn)];
}
