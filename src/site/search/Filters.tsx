import type { JSX } from 'preact';
import { FILTERS, type Found, type Query } from '../../search/types.ts';
import { search as searchWords } from '../../words.json';

interface Props {
  query: Query;
  choices: Found['choices'];
  severalGames: boolean;
  filter: (change: Partial<Query>) => void;
}

export function Filters({ query, choices, severalGames, filter }: Props): JSX.Element {
  return (
    <div class="filters" role="group" aria-label={searchWords.filters}>
      {FILTERS.map((name) => {
        if (name === 'game' && !severalGames) return null;
        const chosen = query[name];
        const offered = choices[name].filter(({ id, count }) => count > 0 || id === chosen);
        // A filter that is set always shows, even one from a mistyped address.
        if (chosen && !offered.some(({ id }) => id === chosen))
          offered.push({ id: chosen, name: chosen, count: 0 });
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
