import type { JSX } from 'preact';
import { FILTERS, type Found, type Query } from '../../core/search/types.ts';
import { search as searchWords } from '#words';

interface Props {
  query: Query;
  choices: Found['choices'];
  gameNames: ReadonlyMap<string, string>;
  filter: (change: Partial<Query>) => void;
}

/** For a choice whose name is not known, as from a mistyped address. */
export function nameFromId(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
}

export function Filters({ query, choices, gameNames, filter }: Props): JSX.Element {
  return (
    <div class="filters" role="group" aria-label={searchWords.filters}>
      {FILTERS.map((name) => {
        if (name === 'game' && gameNames.size < 2) return null;
        const chosen = query[name];
        const offered = choices[name].filter(({ id, count }) => count > 0 || id === chosen);
        // A filter that is set always shows, even if nothing passes it.
        if (chosen && !offered.some(({ id }) => id === chosen)) {
          const known = name === 'game' ? gameNames.get(chosen) : undefined;
          offered.push({ id: chosen, name: known ?? nameFromId(chosen), count: 0 });
        }
        if (offered.length === 0) return null;
        return (
          <select
            key={name}
            class={chosen ? 'chosen' : undefined}
            aria-label={searchWords.filter[name]}
            value={chosen}
            onChange={({ currentTarget }) => filter({ [name]: currentTarget.value })}
          >
            <option value="">{searchWords.any[name]}</option>
            {offered.map((choice) => (
              <option key={choice.id} value={choice.id}>
                {choice.name} ({choice.count})
              </option>
            ))}
          </select>
        );
      })}
    </div>
  );
}
