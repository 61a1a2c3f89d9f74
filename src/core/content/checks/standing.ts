import words from '#words/problems';
import { error, type Problem } from '../../problem.ts';
import type { Authority } from '../schema/game.ts';
import type { Ruling } from '../types.ts';
import type { WrittenGame } from './written.ts';

interface Standing extends Pick<Ruling, 'id' | 'status' | 'overrides' | 'supersededBy' | 'frontmatter'> {
  authority: Authority | undefined;
}

/** A ruling that no longer stands must tell its readers why, or where to go instead. */
export function checkStanding(drafts: readonly WrittenGame[], rulings: readonly Standing[]): Problem[] {
  const heads = new Map(drafts.flatMap((game) => game.rulings.map(({ id, head }) => [id, head])));
  return rulings.flatMap(({ id, status, authority, overrides, supersededBy, frontmatter }) => {
    const problem = (key: string, cause: string, hint: string): Problem[] => {
      const head = heads.get(id);
      return head ? [error(head.locate(key), cause, hint)] : [];
    };
    if (overrides.length > 0 && authority !== 'house') {
      const hint =
        'Give it a source with "authority: house", or use "supersedes" if it replaces the other for everyone.';
      return problem('overrides', words.head.onlyHouseRules, hint);
    }
    if (frontmatter.reason) return [];
    if (status === 'withdrawn') {
      return problem(
        'status',
        words.head.needsReason,
        'Add a line "reason: …" for those who follow old links.',
      );
    }
    if (status === 'superseded' && supersededBy.length === 0) {
      const hint = `Add "supersedes: ${id}" to the current ruling that replaces it, or a line "reason: …" here.`;
      return problem('status', words.head.noSuccessor, hint);
    }
    return [];
  });
}
