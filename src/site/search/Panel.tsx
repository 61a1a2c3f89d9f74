import type { JSX } from 'preact';
import type { Found, Query } from '../../search/types.ts';
import { askAddress } from '../edit/ask.ts';
import { fill, pluralPhrase } from '../../widgets/phrases.ts';
import { editLinks, search as searchWords, site as words } from '../../words.json';
import { Filters } from './Filters.tsx';
import { Definitions, Hits } from './Hits.tsx';

export interface Outcome {
  state: 'idle' | 'loading' | 'done' | 'failed';
  /** While loading, the last results stay up. */
  found?: Found | undefined;
}

interface Props {
  query: Query;
  outcome: Outcome;
  gameNames: ReadonlyMap<string, string>;
  /** The repository on which a ruling can be asked for. */
  issues: string | undefined;
  filter: (change: Partial<Query>) => void;
  retry: () => void;
  showMore: () => void;
}

export function Panel({ query, outcome, gameNames, issues, filter, retry, showMore }: Props): JSX.Element {
  const { state, found } = outcome;
  return (
    <>
      {query.game && (
        <p class="scope">
          <strong>{fill(searchWords.onlyIn, { game: gameNames.get(query.game) ?? query.game })}</strong>
          <button type="button" onClick={() => filter({ game: '', keyword: '', phase: '' })}>
            {searchWords.allGames}
          </button>
        </p>
      )}
      {found && <Filters {...{ query, filter }} choices={found.choices} severalGames={gameNames.size > 1} />}
      <p class="search-status" role="status">
        {statusOf(outcome)}
      </p>
      {state === 'failed' && (
        <button class="button" type="button" onClick={retry}>
          {searchWords.retry}
        </button>
      )}
      {found && (
        <div aria-busy={state === 'loading'}>
          <Definitions definitions={found.definitions} />
          <Hits hits={found.hits} answers />
          {found.total > found.hits.length && (
            <button class="button" type="button" onClick={showMore}>
              {searchWords.showMore}
            </button>
          )}
          {found.total === 0 && (
            <NoResult
              {...{ query, found, filter }}
              ask={askAddress(issues, query.q, gameNames.get(query.game))}
            />
          )}
        </div>
      )}
    </>
  );
}

function statusOf({ state, found }: Outcome): string {
  if (state === 'failed') return searchWords.failed;
  if (!found) return state === 'loading' ? searchWords.searching : '';
  const correction = found.corrected && fill(searchWords.corrected, { query: found.corrected });
  return [correction, pluralPhrase(words.rulingCount, found.total)].filter(Boolean).join(' · ');
}

function NoResult({
  query,
  found,
  filter,
  ask,
}: Pick<Props, 'query' | 'filter'> & { found: Found; ask: string }): JSX.Element {
  const filtered = Boolean(query.game || query.keyword || query.phase);
  return (
    <>
      <div class="no-result" data-no-result>
        <strong>{searchWords.noResult}</strong>
        <p>{filtered ? searchWords.noResultFiltered : fill(searchWords.noResultHelp, { query: query.q })}</p>
        {filtered && (
          <button class="button" type="button" onClick={() => filter({ game: '', keyword: '', phase: '' })}>
            {searchWords.clearFilters}
          </button>
        )}
        <a class="button" href={ask} rel="nofollow">
          {editLinks.ask}
        </a>
      </div>
      {found.nearMisses.length > 0 && <p class="label ruled">{searchWords.nearMisses}</p>}
      <Hits hits={found.nearMisses} answers={false} />
    </>
  );
}
