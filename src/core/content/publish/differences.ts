import { diffArrays } from 'diff';
import type { EarlierRevision } from '../history/changes.ts';
import type { Difference, Run } from '../history/difference.ts';
import { routes } from '../../routes.ts';

/** Past this many edited words, a text is shown as replaced whole, which bounds the work. */
const MAX_EDITS = 1000;

/** One small file for each earlier revision, so that a link fetches only its own. */
export function differenceFiles(earlier: readonly EarlierRevision[]): [string, string][] {
  return earlier.map(({ id, revision, then, now }) => {
    const difference: Difference = (['title', 'answer', 'verdict', 'body'] as const)
      .map((part) => ({ part, runs: compare(then[part], now[part]) }))
      .filter(({ runs }) => runs.some(([kind]) => kind !== 'same'));
    return [`${routes.differences(id)}${revision}.json`, JSON.stringify(difference)];
  });
}

function compare(then: string, now: string): Run[] {
  // Chinese and Japanese have no spaces, so there a character is a word.
  const words = (text: string): string[] =>
    text.match(
      /(?:[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+)\s*/gu,
    ) ?? [];
  const changes = diffArrays(words(then), words(now), {
    comparator: (a, b) => a.trimEnd() === b.trimEnd(),
    maxEditLength: MAX_EDITS,
  });
  if (!changes)
    return [
      ['del', then],
      ['ins', now],
    ];
  return changes.map(({ added, removed, value }) => [
    added ? 'ins' : removed ? 'del' : 'same',
    value.join(''),
  ]);
}
