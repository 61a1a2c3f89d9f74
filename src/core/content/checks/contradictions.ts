import { warning, type Problem } from '../../problem.ts';
import { holds } from '../standing.ts';
import type { Conflict, Ruling } from '../types.ts';
import type { WrittenGame } from './written.ts';

/** A warning, and the frontmatter key at which it is shown. */
type Finding = [key: string, cause: string, hint: string];

/** Where the files leave it unclear which ruling holds. The site builds, and tells readers as much as is known. */
export function checkContradictions(drafts: readonly WrittenGame[], rulings: readonly Ruling[]): Problem[] {
  const heads = new Map(drafts.flatMap((game) => game.rulings.map(({ id, head }) => [id, head])));
  const byId = new Map(rulings.map((ruling) => [ruling.id, ruling]));
  const find = (ids: string[]): Ruling[] => ids.flatMap((id) => byId.get(id) ?? []);
  return rulings.filter(holds).flatMap((ruling) => {
    const head = heads.get(ruling.id);
    const findings = [
      ...ruling.conflicts.flatMap((conflict) => conflictFindings(ruling, conflict)),
      ...find(ruling.supersedes).flatMap((earlier) => gapFindings(ruling, earlier, find)),
    ];
    return head ? findings.map(([key, cause, hint]) => warning(head.locate(key), cause, hint)) : [];
  });
}

function conflictFindings(ruling: Ruling, { id, kind, over }: Conflict): Finding[] {
  if (kind === 'laterRuling') {
    const cause = `This house rule overrides "${over}", which is superseded: "${id}" holds in its place.`;
    return [
      [
        'overrides',
        cause,
        `If the house rule still applies, add "${id}" to "overrides". If not, withdraw it.`,
      ],
    ];
  }
  // A pair gets one warning.
  if (kind === 'earlierHouseRule' || ruling.id < id) return [];
  const hint = `Make one supersede or override the other, or withdraw one. If both hold, add "${id}" to "related".`;
  if (kind === 'sameTitle')
    return [['title', `"${id}" is also current, with the same title and a different verdict.`, hint]];
  const overrides = ruling.overrides.length > 0 && !ruling.supersedes.includes(over ?? '');
  return [
    [
      overrides ? 'overrides' : 'supersedes',
      `Both this ruling and "${id}" take the place of "${over}".`,
      hint,
    ],
  ];
}

/** What `earlier` set aside and its successor does not name. */
function gapFindings(ruling: Ruling, earlier: Ruling, find: (ids: string[]) => Ruling[]): Finding[] {
  const inherited = find(earlier.overrides)
    .filter(
      ({ id, governedBy }) =>
        governedBy.includes(ruling.id) && ![...ruling.overrides, ...ruling.supersedes].includes(id),
    )
    .filter(({ overriddenBy, supersededBy }) => overriddenBy.length + supersededBy.length === 0)
    .map(({ id }): Finding => [
      'supersedes',
      `This replaces "${earlier.id}", which overrode "${id}", so readers of that are sent here.`,
      `If that is right, add "${id}" to "overrides". If it holds again, withdraw "${earlier.id}".`,
    ]);
  const revived = find(earlier.supersedes)
    .filter(holds)
    .map(({ id }): Finding => [
      'supersedes',
      `"${id}" is still current: "${earlier.id}" has "status: ${earlier.frontmatter.status}", so it supersedes nothing.`,
      `If this ruling replaces both, add "${id}" to "supersedes". If not, remove it from "${earlier.id}".`,
    ]);
  return [...inherited, ...revived];
}
